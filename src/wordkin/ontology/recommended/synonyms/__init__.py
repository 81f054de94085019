"""Which words are synonyms, and in which of their senses."""

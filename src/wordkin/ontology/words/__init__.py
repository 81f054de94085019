"""What both methods know of words: the merged word graph, lemmas, parts of speech and vectors."""

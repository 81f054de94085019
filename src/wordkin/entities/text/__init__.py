"""From documents to mentions of names: tokens, taggers, variants and an encoder's vectors."""

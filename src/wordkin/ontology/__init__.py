"""A wordnet from dictionaries and word vectors, after Ustalov (2016)."""

"""The recommended method: learned scores for pairs of synonyms and for hypernyms, made into a wordnet."""

"""The parts of the pivot step, which links concepts to the synsets of an existing wordnet."""

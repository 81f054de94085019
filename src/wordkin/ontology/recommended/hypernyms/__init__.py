"""The parts of the link step: which word is a sense's hypernym, in which sense, and which links make a hierarchy."""

"""Fits the recommended method's weights on labelled corpora. No run of the workflow does this."""

"""Applies the classes that a run found to any text: the saved model, and what it says of each mention."""

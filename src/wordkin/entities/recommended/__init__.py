"""The recommended method; `method.py` has its steps in order."""

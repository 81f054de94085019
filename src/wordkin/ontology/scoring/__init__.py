"""Splits, measures and the table of scores. Only this package sees the gold."""

"""Scores of clusterings and of taggers. Only this package reads the gold classes."""

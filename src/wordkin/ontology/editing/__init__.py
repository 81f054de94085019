"""From the learned result to the wordnet that a lexicographer keeps: corrections, ids and what to review."""

"""The paper's method and the baselines, which work on a graph of words."""

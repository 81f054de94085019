"""One graph type, and the algorithms that cluster it."""

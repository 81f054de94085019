"""Classes of names from text, after Ebadat, Claveau and Sébillot (2012)."""

"""The method of Ebadat, Claveau and Sébillot (2012): bags of context vectors, their similarities, and MCL."""

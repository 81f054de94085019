"""A few names whose classes the user gives steer the cut of a fitted tree."""

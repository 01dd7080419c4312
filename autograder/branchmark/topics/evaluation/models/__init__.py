"""Each function of the assignment, with the slips that are made in it."""

"""The heuristics that have a formula, with the slips that are made in each."""

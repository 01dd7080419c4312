"""Judges of searches over graphs and grids."""

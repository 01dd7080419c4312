"""Checks of searches over graphs and grids."""

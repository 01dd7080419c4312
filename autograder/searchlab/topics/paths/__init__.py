"""Searches for a path through a graph or a grid."""

"""Runs many jobs at once, here or on a cluster, and remembers their results."""

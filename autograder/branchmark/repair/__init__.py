"""Searches for a small edit of a student's own code after which a function gets full marks."""

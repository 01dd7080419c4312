"""Judges of evaluations and of players."""

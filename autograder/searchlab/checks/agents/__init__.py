"""Checks of evaluations and of players."""

"""Runs a student's code in a separate process, and records what it asks and returns."""

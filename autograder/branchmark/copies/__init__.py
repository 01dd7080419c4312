"""Compares submissions with code that anyone could have found: leads for a person, not verdicts."""

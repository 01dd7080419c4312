"""Measures a suite's strength with submissions that nobody wrote: mutants, and mixed styles."""

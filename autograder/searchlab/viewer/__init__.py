"""Draws a run of a student's code, step by step, as one self-contained page."""

"""Starts the workers in which submissions run."""

from branchmark.sandbox.host import open_student

__all__ = ["open_student"]

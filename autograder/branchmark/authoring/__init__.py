"""Starts a course, and an assignment in it."""

from branchmark.authoring.scaffolding import add_assignment, copy_course

__all__ = ["add_assignment", "copy_course"]

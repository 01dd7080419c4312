"""Starts a course, and an assignment in it."""

from branchmark.authoring.copying import copy_questions
from branchmark.authoring.homework import add_homework
from branchmark.authoring.scaffolding import add_assignment, copy_course, empty_course

__all__ = ["add_assignment", "add_homework", "copy_course", "copy_questions", "empty_course"]

"""A short talk about a student's own code. These are the names that a subject is made of."""

from branchmark.oral.subject import Graded, Question, Subject, spelt

__all__ = ["Graded", "Question", "Subject", "spelt"]

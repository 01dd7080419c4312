"""Exercises to print, and their key. These are the names that a kind of exercise is made of."""

from branchmark.worksheets.figure import Figure, Point
from branchmark.worksheets.kind import Answer, Exercise, Kind, Part, Pieces, Table, Working, words

__all__ = [
    "Answer",
    "Exercise",
    "Figure",
    "Kind",
    "Part",
    "Pieces",
    "Point",
    "Table",
    "Working",
    "words",
]

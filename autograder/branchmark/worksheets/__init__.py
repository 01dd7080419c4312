"""Exercises to print, and their key. A kind of exercise, or of figure, is made of these names."""

from branchmark.worksheets.boards import BoardDrawing
from branchmark.worksheets.figure import Figure, Point
from branchmark.worksheets.figure_kinds import FigureKind, clauses
from branchmark.worksheets.kind import Answer, Exercise, Kind, Part, Pieces, Table, Working, words

__all__ = [
    "Answer",
    "BoardDrawing",
    "Exercise",
    "Figure",
    "FigureKind",
    "Kind",
    "Part",
    "Pieces",
    "Point",
    "Table",
    "Working",
    "clauses",
    "words",
]

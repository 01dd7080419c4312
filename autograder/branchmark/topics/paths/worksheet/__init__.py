"""Exercises on searching a graph."""

from branchmark.topics.paths.worksheet.estimates import Heuristic
from branchmark.topics.paths.worksheet.searches import SEARCHES

KINDS = [*SEARCHES, Heuristic()]

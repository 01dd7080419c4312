"""What a suite needs to judge Sudoku."""

from branchmark.judges import sudoku_cases as cases
from branchmark.judges.sudoku import EntryJudge, NextStatesJudge, PlaceJudge, SolveJudge
from branchmark.judges.sudoku_search import SearchJudge

__all__ = ["EntryJudge", "NextStatesJudge", "PlaceJudge", "SearchJudge", "SolveJudge", "cases"]

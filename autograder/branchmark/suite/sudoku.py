"""What a suite needs to judge Sudoku."""

from branchmark.judges.puzzles import sudoku_cases as cases
from branchmark.judges.puzzles.sudoku import EntryJudge, NextStatesJudge, PlaceJudge, SolveJudge
from branchmark.judges.puzzles.sudoku_search import SearchJudge

__all__ = ["EntryJudge", "NextStatesJudge", "PlaceJudge", "SearchJudge", "SolveJudge", "cases"]

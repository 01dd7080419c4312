"""What a suite needs to judge Sudoku."""

from branchmark.topics.sudoku import generators as cases
from branchmark.topics.sudoku.judges import EntryJudge, NextStatesJudge, PlaceJudge, SolveJudge
from branchmark.topics.sudoku.search_judge import SearchJudge
from searchlab.checking.second_calls import in_turn

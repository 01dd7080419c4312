"""Depth-first search over boards, which trusts `make_board` to check the clues."""

# kind: corner

from searchlab.problems.sudoku import make_board
from sudoku import SudokuEntry, most_constrained_states, place


def solve(puzzle):
    stack = [make_board(puzzle, SudokuEntry)]
    while stack:
        board = stack.pop()
        if all(entry.is_fixed() for row in board for entry in row):
            return "".join(str(entry.values()[0]) for row in board for entry in row)
        stack += most_constrained_states(board, place)
    return None

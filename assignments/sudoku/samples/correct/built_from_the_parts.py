"""`solve` places each clue, then searches over the student's own next states."""

from sudoku import SudokuEntry, most_constrained_states, place


def solve(puzzle):
    board = [[SudokuEntry() for _ in range(9)] for _ in range(9)]
    try:
        for square, clue in enumerate(puzzle):
            if clue not in ".0":
                board = place(board, square // 9, square % 9, int(clue))
    except ValueError:
        return None
    stack = [board]
    while stack:
        board = stack.pop()
        if all(entry.is_fixed() for row in board for entry in row):
            return "".join(str(entry.values()[0]) for row in board for entry in row)
        stack += most_constrained_states(board, place)
    return None

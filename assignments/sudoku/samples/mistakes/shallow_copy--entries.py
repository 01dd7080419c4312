"""copy.copy on each entry, whose set of values is then shared."""

# kind: slip

import copy


def place(board, row, column, digit):
    child = [[copy.copy(entry) for entry in line] for line in board]
    child[row][column].fix(digit)
    for r in range(9):
        for c in range(9):
            if r == row or c == column or (r // 3, c // 3) == (row // 3, column // 3):
                child[r][c].eliminate(digit)
    return child

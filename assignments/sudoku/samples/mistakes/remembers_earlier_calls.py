# kind: corner

from sudoku import solve as search

FOUND = []


def solve(puzzle):
    if solution := search(puzzle):
        FOUND.append(solution)
    return FOUND[0] if FOUND else None

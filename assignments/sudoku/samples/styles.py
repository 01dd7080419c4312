"""Sudoku's functions, with a switch for each choice that a correct solution may make."""

import copy
import random

CHOICES = {
    "copies": ["entries", "deepcopy", "only what changes"],
    "tie": ["first", "last", "random"],
    "digits": ["upward", "downward", "shuffled"],
    "drops_dead_ends": [False, True],
    "boards": ["list", "generator"],
    "solves_by": ["rows", "columns", "rows from the end", "fewest values"],
}
STYLE = {name: values[0] for name, values in CHOICES.items()}
SQUARES = [(row, column) for row in range(9) for column in range(9)]
SEEN = {
    (r, c): [(y, x) for y, x in SQUARES if y == r or x == c or (y // 3, x // 3) == (r // 3, c // 3)]
    for r, c in SQUARES
}


def in_order(digits):
    if STYLE["digits"] == "shuffled":
        return random.sample(sorted(digits), len(digits))
    return sorted(digits, reverse=STYLE["digits"] == "downward")


def place(board, row, column, digit):
    child = copy.deepcopy(board) if STYLE["copies"] == "deepcopy" else [*map(list, board)]
    for r, c in SQUARES if STYLE["copies"] == "entries" else SEEN[row, column]:
        child[r][c] = child[r][c].copy()
    child[row][column].fix(digit)
    for r, c in SEEN[row, column]:
        child[r][c].eliminate(digit)
    return child


def branch(board, put, squares):
    boards = (put(board, r, c, d) for r, c in squares[:1] for d in in_order(board[r][c].values()))
    if STYLE["drops_dead_ends"]:
        boards = (b for b in boards if all(entry.values() for line in b for entry in line))
    return list(boards) if STYLE["boards"] == "list" else boards


def first_open_states(board, place):
    return branch(board, place, [(r, c) for r, c in SQUARES if not board[r][c].is_fixed()])


def most_constrained_states(board, place):
    ties = {"first": SQUARES, "last": SQUARES[::-1], "random": random.sample(SQUARES, 81)}
    squares = [(r, c) for r, c in ties[STYLE["tie"]] if not board[r][c].is_fixed()]
    return branch(board, place, sorted(squares, key=lambda s: len(board[s[0]][s[1]].values())))


def solve(puzzle):
    grid = {square: clue for square, clue in zip(SQUARES, puzzle) if clue not in ".0"}
    orders = {"columns": [(r, c) for c, r in SQUARES], "rows from the end": SQUARES[::-1]}

    def free(square):
        return set("123456789") - {grid.get(other) for other in SEEN[square] if other != square}

    def search():
        blanks = [s for s in orders.get(STYLE["solves_by"], SQUARES) if s not in grid]
        if STYLE["solves_by"] == "fewest values":
            blanks.sort(key=lambda square: len(free(square)))
        for square in blanks[:1]:
            for grid[square] in in_order(free(square)):
                if search():
                    return True
            grid.pop(square, None)
        return not blanks

    if all(grid[square] in free(square) for square in grid) and search():
        return "".join(grid[square] for square in SQUARES)
    return None

# kind: slip

from sudoku import _PEERS


def assign(candidates, square, digit):
    child = dict(candidates)
    del child[square]
    for peer in _PEERS[square] & child.keys():
        child[peer].discard(digit)
    return child


def search(candidates, grid):
    if not candidates:
        return "".join(grid)
    square = min(candidates)
    for digit in sorted(candidates[square]):
        grid[square] = digit
        if found := search(assign(candidates, square, digit), grid):
            return found
    return None


def solve(puzzle):
    candidates = {square: set("123456789") for square in range(81)}
    for square, clue in enumerate(puzzle):
        if clue not in ".0":
            if clue not in candidates[square]:
                return None
            candidates = assign(candidates, square, clue)
    return search(candidates, list(puzzle))

"""Finds every solution, and returns the first."""

# kind: wasteful

from sudoku import _BITS, _EVERY_DIGIT, _make_moves


def solutions(entries, moves):
    if not _make_moves(entries, moves):
        return []
    undecided = [square for square in range(81) if entries[square].bit_count() > 1]
    if not undecided:
        return ["".join(str(entry.bit_length()) for entry in entries)]
    found = []
    for bit in _BITS.values():
        found += solutions(entries.copy(), [(undecided[0], bit)])
    return found


def solve(puzzle):
    clues = [(square, _BITS[clue]) for square, clue in enumerate(puzzle) if clue in _BITS]
    found = solutions([_EVERY_DIGIT] * 81, clues)
    return found[0] if found else None

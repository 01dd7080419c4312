# kind: absent

from sudoku import _BITS, _EVERY_DIGIT, _make_moves


def solve(puzzle):
    entries = [_EVERY_DIGIT] * 81
    clues = [(square, _BITS[clue]) for square, clue in enumerate(puzzle) if clue in _BITS]
    if not _make_moves(entries, clues):
        return None
    return "".join(str(e.bit_length()) if e.bit_count() == 1 else "." for e in entries)

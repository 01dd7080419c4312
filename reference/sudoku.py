"""Sudoku as search. README.md has the questions."""

from collections.abc import Callable, Iterable

# Nine rows of nine entries: board[row][column], both counted from 0.
Board = list[list["SudokuEntry"]]
Place = Callable[[Board, int, int, int], Board]


class SudokuEntry:
    """One square of the board: fixed at a digit, or open and holding its remaining values."""

    def __init__(self, values: Iterable[int] = range(1, 10)) -> None:
        """An open entry with these values."""
        self._values = set(values)
        self._fixed = False

    def values(self) -> list[int]:
        """The digits that it may still take. A fixed entry has only its own."""
        return sorted(self._values)

    def is_fixed(self) -> bool:
        """Whether `fix` has given it a digit. An open entry with one value left is still open."""
        return self._fixed

    def fix(self, digit: int) -> None:
        """Fix it at `digit`. Raise ValueError, and change nothing, if that is not a value."""
        if digit not in self._values:
            raise ValueError(f"{digit} is not one of {self.values()}")
        self._values = {digit}
        self._fixed = True

    def eliminate(self, digit: int) -> None:
        """Strike `digit` from an open entry, if it is there. A fixed entry does not change."""
        if not self._fixed:
            self._values.discard(digit)

    def copy(self) -> "SudokuEntry":
        """An entry like this one. A change to either leaves the other as it was."""
        twin = type(self)(self._values)
        twin._fixed = self._fixed
        return twin


def place(board: Board, row: int, column: int, digit: int) -> Board:
    """Return a new board with `digit` fixed here, and struck from the row, column and box.

    `board` does not change. Raise ValueError if `digit` is not one of the entry's values.
    """
    child = [[entry.copy() for entry in line] for line in board]
    child[row][column].fix(digit)
    top, left = row - row % 3, column - column % 3
    for index in range(9):
        child[row][index].eliminate(digit)
        child[index][column].eliminate(digit)
        child[top + index // 3][left + index % 3].eliminate(digit)
    return child


def first_open_states(board: Board, place: Place) -> list[Board]:
    """Return a board for each value of the first open entry, reading by rows."""
    squares = _open_squares(board)
    if not squares:
        return []
    row, column = squares[0]
    return [place(board, row, column, digit) for digit in board[row][column].values()]


def most_constrained_states(board: Board, place: Place) -> list[Board]:
    """Return a board for each value of an open entry that has the fewest values."""
    squares = _open_squares(board)
    if not squares:
        return []
    row, column = min(squares, key=lambda square: len(board[square[0]][square[1]].values()))
    return [place(board, row, column, digit) for digit in board[row][column].values()]


def _open_squares(board: Board) -> list[tuple[int, int]]:
    return [(r, c) for r in range(9) for c in range(9) if not board[r][c].is_fixed()]


def solve(puzzle: str) -> str | None:
    """Return a solution as 81 digits, by rows, or None if there is none.

    `puzzle` is 81 characters, by rows, with "." or "0" for a blank.
    """
    clues = [(square, _BITS[clue]) for square, clue in enumerate(puzzle) if clue in _BITS]
    return _search([_EVERY_DIGIT] * 81, clues)


# `solve` stands alone, and is built for hard puzzles. Squares are numbered 0 to 80, and an entry
# is a set of digits held in the bits of an int, so that a board is copied in one step.
_BITS = {digit: 1 << index for index, digit in enumerate("123456789")}
_EVERY_DIGIT = sum(_BITS.values())
_HOMES = [(("row", s // 9), ("column", s % 9), ("box", s // 27, s % 9 // 3)) for s in range(81)]
_UNITS = {home: [s for s in range(81) if home in _HOMES[s]] for home in sorted({*sum(_HOMES, ())})}
_PEERS = [{peer for home in _HOMES[s] for peer in _UNITS[home]} - {s} for s in range(81)]


def _search(entries: list[int], moves: list[tuple[int, int]]) -> str | None:
    """Make the moves and all that they force, then guess at the most constrained entry."""
    while moves:
        if not _make_moves(entries, moves):
            return None
        moves = _only_places(entries)
    undecided = [square for square in range(81) if entries[square].bit_count() > 1]
    if not undecided:
        return "".join(str(entry.bit_length()) for entry in entries)
    square = min(undecided, key=lambda square: entries[square].bit_count())
    for bit in _BITS.values():
        if entries[square] & bit and (solution := _search(entries.copy(), [(square, bit)])):
            return solution
    return None


def _make_moves(entries: list[int], moves: list[tuple[int, int]]) -> bool:
    """An entry that is left with one digit is a further move. False at a contradiction."""
    for square, bit in moves:
        if not entries[square] & bit:
            return False
        entries[square] = bit
        for peer in _PEERS[square]:
            if entries[peer] & bit:
                left = entries[peer] = entries[peer] ^ bit
                if left.bit_count() <= 1:
                    moves.append((peer, left))
    return True


def _only_places(entries: list[int]) -> list[tuple[int, int]]:
    """The moves for digits that have just one place left in a row, column or box."""
    moves = []
    for unit in _UNITS.values():
        seen = seen_again = 0
        for square in unit:
            seen_again |= seen & entries[square]
            seen |= entries[square]
        for square in unit:
            lone = entries[square] & ~seen_again
            if lone and entries[square].bit_count() > 1:
                moves += [(square, bit) for bit in _BITS.values() if lone & bit]
    return moves

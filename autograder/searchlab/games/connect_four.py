"""Connect Four. X is MAX and moves first. An action is a column, 1 to 7 from the left."""

from __future__ import annotations

from searchlab.games.boards import Board, check_turns, read_rows
from searchlab.protocols import MAX, MIN, IllegalMove, Player

COLUMNS = range(1, 8)
ROWS = range(1, 7)

# A column takes seven bits. The spare one on top stops a line from running into the next column.
_BOTTOM = {column: 1 << 7 * (column - 1) for column in COLUMNS}
_TOPS = sum(bottom << 5 for bottom in _BOTTOM.values())
_FULL = sum(bottom * 0b111111 for bottom in _BOTTOM.values())
_OPEN_COLUMNS: dict[int, tuple[int, ...]] = {0: ()}
for _column, _bottom in _BOTTOM.items():
    _OPEN_COLUMNS = {
        tops | full * (_bottom << 5): columns + (() if full else (_column,))
        for tops, columns in _OPEN_COLUMNS.items()
        for full in (0, 1)
    }
_blank = object.__new__


def _nearby(cell: int) -> int:
    """The cells that could share a line of four with this one."""
    return _FULL & sum(
        {cell << step * far >> step * 3 for step in (1, 6, 7, 8) for far in range(7)}
    )


# For each column: its cells, and for each pile in it, where a disc lands and what lies near that.
_DROPS = {
    column: (
        bottom * 0b111111,
        {(bottom << row) - bottom: (bottom << row, _nearby(bottom << row)) for row in range(6)},
    )
    for column, bottom in _BOTTOM.items()
}


def _has_four(discs: int) -> bool:
    return (
        (pairs := discs & discs >> 1) & pairs >> 2
        or (pairs := discs & discs >> 7) & pairs >> 14
        or (pairs := discs & discs >> 6) & pairs >> 12
        or (pairs := discs & discs >> 8) & pairs >> 16
    ) != 0


class ConnectFourBoard(Board):
    """Bit 7 * (column - 1) + (row - 1) of each bitboard stands for a cell."""

    __slots__ = ()

    def cell(self, column: int, row: int) -> str:
        """'X', 'O' or '.'. Row 1 is the bottom."""
        bit = _BOTTOM[column] << (row - 1)
        return "X" if self._crosses & bit else "O" if self._noughts & bit else "."

    board_style = "discs"

    def __str__(self) -> str:
        rows = [" ".join(self.cell(column, row) for column in COLUMNS) for row in reversed(ROWS)]
        return "\n".join([*rows, " ".join(map(str, COLUMNS))])


class ConnectFour:
    """A win is worth `win` to the winner, and a draw 0."""

    def __init__(self, win: float = 1) -> None:
        self.win = win

    def start(self) -> ConnectFourBoard:
        return ConnectFourBoard(0, 0, MAX, False)

    def player(self, state: ConnectFourBoard) -> Player:
        return state._turn

    def actions(self, state: ConnectFourBoard) -> tuple[int, ...]:
        return () if state._over else _OPEN_COLUMNS[(state._crosses | state._noughts) & _TOPS]

    def succ(self, state: ConnectFourBoard, action: int) -> ConnectFourBoard:
        crosses, noughts, over = state._crosses, state._noughts, state._over
        try:
            cells, landings = _DROPS[action]
            disc, near = landings[(crosses | noughts) & cells]
        except KeyError:
            over = True
        if over:
            raise IllegalMove(f"{action!r} is not a legal move on\n{state}")
        after = _blank(ConnectFourBoard)
        # Most moves have too few discs near them to win, which is quicker to see.
        if state._turn == MAX:
            crosses |= disc
            after._turn = MIN
            after._over = (crosses & near).bit_count() >= 4 and _has_four(crosses)
        else:
            noughts |= disc
            after._turn = MAX
            won = (noughts & near).bit_count() >= 4 and _has_four(noughts)
            after._over = won or crosses | noughts == _FULL
        after._crosses, after._noughts = crosses, noughts
        return after

    def is_end(self, state: ConnectFourBoard) -> bool:
        return state._over

    def utility(self, state: ConnectFourBoard) -> float:
        if not state._over:
            raise ValueError(f"only a finished game has a utility, and this one goes on:\n{state}")
        return self.win if _has_four(state._crosses) else -self.win * _has_four(state._noughts)

    def parse(self, text: str) -> ConnectFourBoard:
        """The state after columns such as '4453', or of a board of six rows, top first."""
        moves = "".join(text.split())
        if moves.isdecimal() or not moves:
            state = self.start()
            for column in moves:
                state = self.succ(state, int(column))
            return state
        discs = {"X": 0, "O": 0, ".": 0}
        for height, row in enumerate(reversed(read_rows(text, width=7, height=6))):
            for bottom, cell in zip(_BOTTOM.values(), row):
                discs[cell] |= bottom << height
        crosses, noughts = discs["X"], discs["O"]
        if discs["."] << 1 & (crosses | noughts):
            raise ValueError("a disc floats above an empty cell")
        check_turns(crosses, noughts, _has_four(crosses), _has_four(noughts))
        turn = MAX if crosses.bit_count() == noughts.bit_count() else MIN
        over = _has_four(crosses) or _has_four(noughts) or not discs["."]
        return ConnectFourBoard(crosses, noughts, turn, over)

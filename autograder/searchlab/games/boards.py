"""Boards of X and O: the state of such a game, and reading one from text."""

from __future__ import annotations

from functools import total_ordering

from searchlab.protocols import Player


@total_ordering
class Board:
    """Two bitboards, whose turn it is, and whether the game is over. It cannot be changed.

    It is no NamedTuple, because making one of those costs a search a fifth of its time. For the
    same reason a game's `succ` fills in a blank board, and does not call the constructor.
    """

    __slots__ = ("_crosses", "_noughts", "_turn", "_over")

    def __init__(self, crosses: int, noughts: int, turn: Player, over: bool) -> None:
        self._crosses, self._noughts, self._turn, self._over = crosses, noughts, turn, over

    @property
    def crosses(self) -> int:
        return self._crosses

    @property
    def noughts(self) -> int:
        return self._noughts

    @property
    def turn(self) -> Player:
        return self._turn

    @property
    def over(self) -> bool:
        return self._over

    def __eq__(self, other: object) -> bool:
        return (
            type(other) is type(self)
            and self._crosses == other._crosses
            and self._noughts == other._noughts
            and self._turn == other._turn
        )

    def __lt__(self, other: Board) -> bool:
        """Any fixed order will do: a search may sort pairs of a value and a state."""
        if type(other) is not type(self):
            return NotImplemented
        mine = self._crosses, self._noughts, self._turn
        return mine < (other._crosses, other._noughts, other._turn)

    def __hash__(self) -> int:
        return hash((self._crosses, self._noughts))

    def __repr__(self) -> str:
        fields = f"{self._crosses}, {self._noughts}, {self._turn!r}, {self._over}"
        return f"{type(self).__name__}({fields})"


def read_rows(text: str, width: int, height: int) -> list[str]:
    """The rows, top first, of a board whose rows are split by `/` or line breaks."""
    lines = text.upper().replace("/", "\n").splitlines()
    rows = ["".join(line.split()).replace("_", ".").replace("-", ".") for line in lines]
    # A printed board may carry a line of column numbers.
    rows = [row for row in rows if row and not row.isdigit()]
    if len(rows) != height or any(len(row) != width for row in rows):
        raise ValueError(f"a board needs {height} rows of {width} cells, but got {text!r}")
    strange = set("".join(rows)) - set("XO.")
    if strange:
        raise ValueError(f"a cell is X, O or '.', but got {min(strange)!r}")
    return rows


def check_turns(crosses: int, noughts: int, crosses_won: bool, noughts_won: bool) -> None:
    """Refuse bitboards that alternating play, with X first, cannot reach."""
    lead = crosses.bit_count() - noughts.bit_count()
    if lead not in (0, 1):
        raise ValueError("X moves first, so X must have as many marks as O, or one more")
    if (crosses_won and lead == 0) or (noughts_won and lead == 1):
        raise ValueError("a move was played after the game had been won")

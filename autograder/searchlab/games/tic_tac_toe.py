"""Tic-tac-toe. X is MAX and moves first. An action is a cell, 1 to 9 by rows."""

from __future__ import annotations

from searchlab.games.boards import Board, check_turns, read_rows
from searchlab.protocols import MAX, MIN, IllegalMove, Player

LINES = ((1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7))

_BIT = {cell: 1 << (cell - 1) for cell in range(1, 10)}
_FULL = 0b111_111_111
_LINE_MASKS = [sum(_BIT[cell] for cell in line) for line in LINES]
_HAS_LINE = [False] * (_FULL + 1)
for _mask in _LINE_MASKS:
    for _marks in range(_mask, _FULL + 1):
        _HAS_LINE[_marks | _mask] = True
_EMPTY_CELLS: list[tuple[int, ...]] = [()]
for _cell in range(1, 10):
    _EMPTY_CELLS = [cells + (_cell,) for cells in _EMPTY_CELLS] + _EMPTY_CELLS
_blank = object.__new__


class TicTacToeBoard(Board):
    """Bit n - 1 of each bitboard stands for cell n."""

    __slots__ = ()

    def cell(self, number: int) -> str:
        """'X', 'O' or '.'."""
        return "X" if self._crosses & _BIT[number] else "O" if self._noughts & _BIT[number] else "."

    board_style = "marks"

    def __str__(self) -> str:
        return "\n".join(" ".join(self.cell(cell) for cell in row) for row in LINES[:3])


class TicTacToe:
    """A win is worth `win` to the winner, and a draw 0."""

    def __init__(self, win: float = 1) -> None:
        self.win = win

    def start(self) -> TicTacToeBoard:
        return TicTacToeBoard(0, 0, MAX, False)

    def player(self, state: TicTacToeBoard) -> Player:
        return state._turn

    def actions(self, state: TicTacToeBoard) -> tuple[int, ...]:
        return () if state._over else _EMPTY_CELLS[state._crosses | state._noughts]

    def succ(self, state: TicTacToeBoard, action: int) -> TicTacToeBoard:
        crosses, noughts = state._crosses, state._noughts
        bit = _BIT.get(action, 0)
        taken = crosses | noughts
        if state._over or not bit or taken & bit:
            raise IllegalMove(f"{action!r} is not a legal move on\n{state}")
        after = _blank(TicTacToeBoard)
        if state._turn == MAX:
            crosses |= bit
            after._turn, after._over = MIN, _HAS_LINE[crosses] or taken | bit == _FULL
        else:
            noughts |= bit
            after._turn, after._over = MAX, _HAS_LINE[noughts]
        after._crosses, after._noughts = crosses, noughts
        return after

    def is_end(self, state: TicTacToeBoard) -> bool:
        return state._over

    def utility(self, state: TicTacToeBoard) -> float:
        if not state._over:
            raise ValueError(f"only a finished game has a utility, and this one goes on:\n{state}")
        return self.win if _HAS_LINE[state._crosses] else -self.win * _HAS_LINE[state._noughts]

    def parse(self, text: str) -> TicTacToeBoard:
        """The state of a board such as 'X.O/.O./..X', or of a printed one."""
        cells = "".join(read_rows(text, width=3, height=3))
        crosses, noughts = (
            sum(1 << index for index, cell in enumerate(cells) if cell == mark) for mark in "XO"
        )
        check_turns(crosses, noughts, _HAS_LINE[crosses], _HAS_LINE[noughts])
        turn = MAX if crosses.bit_count() == noughts.bit_count() else MIN
        over = _HAS_LINE[crosses] or _HAS_LINE[noughts] or crosses | noughts == _FULL
        return TicTacToeBoard(crosses, noughts, turn, over)

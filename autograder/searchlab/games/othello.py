"""Othello. Black, printed as X, is MAX and moves first. An action is a square, or "pass".

Squares run from "a1" at the top left to "h8" at the bottom right. A *bitboard* is an int that
holds a set of squares: bit 0 stands for a1, bit 7 for h1 and bit 63 for h8.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from searchlab.games.boards import read_rows
from searchlab.protocols import MAX, MIN, IllegalMove, Player

PASS = "pass"
SQUARES = tuple(column + row for row in "12345678" for column in "abcdefgh")
BITS = {square: 1 << index for index, square in enumerate(SQUARES)}
FULL = (1 << 64) - 1
COLOURS = {MAX: "Black", MIN: "White"}

# A run of discs that is kept to columns b to g cannot wrap round into another row.
_INNER = 0x7E7E7E7E7E7E7E7E
_HEADING = "a b c d e f g h"
# Skips NamedTuple's Python-level constructor, which would double the cost of a move.
_new = tuple.__new__


def legal_moves(own: int, other: int) -> int:
    """The bitboard of the squares on which `own` can play."""
    inner = other & _INNER
    # Towards column h, an addition carries along the whole run at once.
    beyond = inner + (own << 1 & inner)
    run = own >> 1 & inner
    while run:
        run >>= 1
        beyond |= run
        run &= inner
    for step, passable in ((7, inner), (8, other), (9, inner)):
        run = own << step & passable
        while run:
            run <<= step
            beyond |= run
            run &= passable
        run = own >> step & passable
        while run:
            run >>= step
            beyond |= run
            run &= passable
    return beyond & (FULL ^ (own | other))


# For each of the four lines through a square: the squares that can be flipped, and for each way
# in which the opponent can hold those, the squares that would close a run. Last comes what each
# choice of closing squares flips. A square's tables are made when it is first played.
_Lines = list[tuple[int, dict[int, int], dict[int, int]]]
_LINES: dict[int, _Lines] = {}


def _ray(index: int, down: int, across: int) -> list[int]:
    places = ((index // 8 + down * step, index % 8 + across * step) for step in range(1, 8))
    return [1 << 8 * row + column for row, column in places if 0 <= row < 8 and 0 <= column < 8]


def _lines_through(bit: int) -> _Lines:
    lines = []
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
        closers, between = {0: 0}, {0: 0}
        for sign in (1, -1):
            ray = _ray(bit.bit_length() - 1, sign * down, sign * across)
            runs = {0: 0} | {ray[length]: sum(ray[:length]) for length in range(1, len(ray))}
            ends = {0: 0}
            for square, following in zip(ray, ray[1:]):
                ends |= {held | square: end for held, end in ends.items()}
                ends[runs[following]] = following
            closers = {a | b: x | y for a, x in closers.items() for b, y in ends.items()}
            between = {a | b: x | y for a, x in between.items() for b, y in runs.items()}
        lines.append((max(closers), closers, between))
    return lines


def flips(own: int, other: int, bit: int) -> int:
    """The bitboard of the discs that `own` turns over by playing on the empty square `bit`."""
    try:
        lines = _LINES[bit]
    except KeyError:
        lines = _LINES[bit] = _lines_through(bit)
    flipped = 0
    for flippable, closers, between in lines:
        if closing := closers[other & flippable] & own:
            flipped |= between[closing]
    return flipped


def final_score(own: int, other: int) -> int:
    """The lead of `own` in a finished game. Empty squares go to the winner."""
    mine, theirs = own.bit_count(), other.bit_count()
    return 64 - 2 * theirs if mine > theirs else 2 * mine - 64 if mine < theirs else 0


def _row_names(row: int) -> list[tuple[str, ...]]:
    names: list[tuple[str, ...]] = [()]
    for square in SQUARES[8 * row : 8 * row + 8]:
        names += [(*before, square) for before in names]
    return names


_R1, _R2, _R3, _R4, _R5, _R6, _R7, _R8 = map(_row_names, range(8))


def squares_of(bitboard: int) -> list[str]:
    """The names of a bitboard's squares, row by row."""
    a, b, c, d, e, f, g, h = bitboard.to_bytes(8, "little")
    return [*_R1[a], *_R2[b], *_R3[c], *_R4[d], *_R5[e], *_R6[f], *_R7[g], *_R8[h]]


def transcript(moves: Iterable[str]) -> str:
    """The standard record of a game, such as 'f5d6c3'. It leaves passes out."""
    return "".join(move for move in moves if move != PASS)


class OthelloBoard(NamedTuple):
    """Two bitboards, and whose turn it is."""

    black: int
    white: int
    turn: Player

    def cell(self, square: str) -> str:
        """'X' for a black disc, 'O' for a white one, or '.'."""
        bit = BITS[square]
        return "X" if self.black & bit else "O" if self.white & bit else "."

    def sides(self, player: Player) -> tuple[int, int]:
        """The bitboards of `player` and of the opponent."""
        return (self.black, self.white) if player == MAX else (self.white, self.black)

    def discs(self, player: Player) -> int:
        return (self.black if player == MAX else self.white).bit_count()

    def mobility(self, player: Player) -> int:
        """On how many squares `player` could play, whether or not it is their turn."""
        return legal_moves(*self.sides(player)).bit_count()

    def empties(self) -> int:
        return 64 - (self.black | self.white).bit_count()

    def _rows(self) -> list[str]:
        return ["".join(map(self.cell, SQUARES[at : at + 8])) for at in range(0, 64, 8)]

    def text(self) -> str:
        """One line that `Othello.parse` reads: the rows, then X or O for the side to move."""
        return f"{'/'.join(self._rows())} {'X' if self.turn == MAX else 'O'}"

    @property
    def board_style(self) -> str:
        return "discs"

    def __str__(self) -> str:
        rows = [f"{number} {' '.join(row)}" for number, row in enumerate(self._rows(), 1)]
        return "\n".join([f"  {_HEADING}", *rows, f"{self.text()[-1]} to move"])


class Othello:
    """The game ends when neither side can move. Its utility is Black's lead in discs."""

    def start(self) -> OthelloBoard:
        return OthelloBoard(BITS["d5"] | BITS["e4"], BITS["d4"] | BITS["e5"], MAX)

    def player(self, state: OthelloBoard) -> Player:
        return state.turn

    def actions(self, state: OthelloBoard) -> list[str]:
        own, other, turn = state
        if turn != MAX:
            own, other = other, own
        if moves := legal_moves(own, other):
            return squares_of(moves)
        return [PASS] if legal_moves(other, own) else []

    def succ(self, state: OthelloBoard, action: str) -> OthelloBoard:
        black, white, turn = state
        try:
            bit = BITS[action]
        except (KeyError, TypeError):
            if action == PASS and self.actions(state) == [PASS]:
                return OthelloBoard(black, white, MIN if turn == MAX else MAX)
        else:
            if (black | white) & bit:
                pass
            elif turn == MAX:
                if flipped := flips(black, white, bit):
                    return _new(OthelloBoard, (black | bit | flipped, white ^ flipped, MIN))
            elif flipped := flips(white, black, bit):
                return _new(OthelloBoard, (black ^ flipped, white | bit | flipped, MAX))
        raise IllegalMove(f"{action!r} is not a legal move on\n{state}")

    def is_end(self, state: OthelloBoard) -> bool:
        black, white, _ = state
        empty = FULL ^ (black | white)
        # Nearly always, somebody can flip a single disc up or down a column.
        if (pairs := black << 8 & white | white << 8 & black) << 8 & empty or pairs >> 16 & empty:
            return False
        return not (empty and (legal_moves(black, white) or legal_moves(white, black)))

    def utility(self, state: OthelloBoard) -> float:
        """From -64 to 64. Empty squares go to the winner."""
        if not self.is_end(state):
            raise ValueError(f"only a finished game has a utility, and this one goes on:\n{state}")
        return final_score(state.black, state.white)

    def parse(self, text: str) -> OthelloBoard:
        """The state after moves such as 'f5d6c3', or of 64 cells and then the side to move.

        Passes may be left out of the moves. A printed board parses too.
        """
        packed = "".join(text.lower().split())
        if re.fullmatch(r"([a-h][1-8]|pass)*", packed):
            state = self.start()
            for move in re.findall(r"pass|..", packed):
                if move != PASS and self.actions(state) == [PASS]:
                    state = self.succ(state, PASS)
                state = self.succ(state, move)
            return state
        cells = re.sub(r"^abcdefgh|tomove$|[1-8/]", "", packed)
        if len(cells) != 65 or cells[64] not in "xo":
            raise ValueError(
                "a position is moves such as 'f5d6', or 8 rows of 8 cells and then X or O for"
                f" the side to move, but got {text!r}"
            )
        (row,) = read_rows(cells[:64], width=64, height=1)
        black, white = (sum(1 << at for at in range(64) if row[at] == disc) for disc in "XO")
        return OthelloBoard(black, white, MAX if cells[64] == "x" else MIN)

"""Backtracking with the most constrained square, by hand, as far as its first dead end."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any, NamedTuple

from branchmark.topics.sudoku.worksheet.grids import (
    draw_grid,
    peers,
    pencil_marks,
    side_of,
    square_name,
)
from branchmark.worksheets import Answer, Exercise, Kind, Part, Table, Working, words
from searchlab.topics.sudoku.cases import PuzzleCase

# Rows, open squares to start from, and the fewest and most moves before the dead end.
_SIZES = {"small": (6, 24, 5, 6), "medium": (6, 25, 7, 8), "large": (9, 52, 9, 10)}
# So many forced moves come before the search has to guess.
_LEAD_IN = 2
# A mistaken search may never meet a dead end.
_MOST_SHOWN = 10
# Puzzles that are cut from one solution, which is slow to make.
_CUTS = 20
_CELLS = {6: 52, 9: 36}


class Move(NamedTuple):
    square: int
    # What the square could take. At a dead end that is nothing, and so is the digit.
    values: str
    digit: str
    struck: list[int]


@dataclass(frozen=True)
class Descent:
    """The search until it must back up. With the defaults it keeps to the conventions."""

    # Of an open square, its values and the board's side. The lowest is chosen.
    rank: Callable[[int, str, int], Any] = lambda square, values, side: (len(values), square)
    pick: Callable[[str], str] = min
    strikes_box: bool = True

    def moves(self, puzzle: str) -> Iterator[Move]:
        marks, side = pencil_marks(puzzle), side_of(puzzle)
        while marks:
            square = min(marks, key=lambda each: self.rank(each, marks[each], side))
            if not (values := marks.pop(square)):
                yield Move(square, "", "", [])
                return
            digit = self.pick(values)
            struck = [p for p in peers(side, self.strikes_box)[square] if digit in marks.get(p, "")]
            marks.update({peer: marks[peer].replace(digit, "") for peer in struck})
            yield Move(square, values, digit, struck)

    def answer(self, puzzle: str) -> Answer:
        side, moves = side_of(puzzle), list(islice(self.moves(puzzle), _MOST_SHOWN + 1))
        made = [f"{square_name(move.square, side)}={move.digit}" for move in moves if move.digit]
        if moves[-1].digit:
            return {"moves": [*made[:_MOST_SHOWN], "…"], "dead_end": None, "next": None}
        guesses = [move for move in moves if len(move.values) > 1]
        retried = [
            f"{square_name(move.square, side)}={self.pick(move.values.replace(move.digit, ''))}"
            for move in guesses[-1:]
        ]
        dead_end = square_name(moves[-1].square, side)
        return {"moves": made, "dead_end": dead_end, "next": retried[0] if retried else None}


_SLIPS = {
    "The digit is not struck from the box": Descent(strikes_box=False),
    "The first open square is chosen, however many values it has": Descent(
        lambda square, values, side: (bool(values), square)
    ),
    "Ties are broken by columns": Descent(
        lambda square, values, side: (len(values), square % side, square)
    ),
    "The largest value is tried first": Descent(pick=max),
}


def random_solution(rng: random.Random, side: int) -> list[str]:
    while True:
        moves = list(Descent(pick=rng.choice).moves("." * side * side))
        if moves[-1].digit:
            return [move.digit for move in sorted(moves)]


def _near_a_guess(puzzle: str) -> str:
    """With all but the last few of the moves that are forced before the first guess."""
    squares = list(puzzle)
    forced = list(takewhile(lambda move: len(move.values) == 1, Descent().moves(puzzle)))
    for move in forced[:-_LEAD_IN]:
        squares[move.square] = move.digit
    return "".join(squares) if len(forced) >= _LEAD_IN else ""


class Sudoku(Kind):
    name, title = "sudoku", "Sudoku as search"

    def make(self, rng: random.Random, size: str) -> PuzzleCase | None:
        """A few forced moves, then a guess that leads to a dead end."""
        side, open_squares, fewest, most = _SIZES[size]
        solution = random_solution(rng, side)
        for _ in range(_CUTS):
            blanks = set(rng.sample(range(side * side), open_squares))
            cut = "".join("." if n in blanks else digit for n, digit in enumerate(solution))
            puzzle = _near_a_guess(cut)
            moves = list(islice(Descent().moves(puzzle), most + 1))
            if len(moves) > fewest and not moves[-1].values:
                return {"puzzle": puzzle}
        return None

    def solve(self, case: PuzzleCase) -> Answer:
        return Descent().answer(case["puzzle"])

    def mistakes(self, case: PuzzleCase) -> Iterator[tuple[str, Answer]]:
        return ((name, slip.answer(case["puzzle"])) for name, slip in _SLIPS.items())

    def effort(self, case: PuzzleCase) -> int:
        return len(list(Descent().moves(case["puzzle"])))

    def exercise(self, case: PuzzleCase) -> Exercise:
        puzzle = case["puzzle"]
        return Exercise(
            "Run backtracking search on this board, as far as its first dead end. The small digits"
            " are the values that each open square may still take.",
            [
                "Choose the open square with the fewest values. Among equals, take the first by"
                " rows: A1, A2, …, B1, ….",
                "Place its smallest value, and strike that digit from its row, its column and its"
                " box. Deduce nothing else.",
                "When the chosen square has no values, back up to the latest square that has a"
                " value not yet tried.",
            ],
            [
                Part("The digits placed, in order, as in B3=5:", "moves", "Placed", is_long=True),
                Part("The square that is the dead end:", "dead_end", "Dead end"),
                Part("The first digit placed after backing up, and its square:", "next", "Next"),
            ],
            draw_grid(puzzle, _CELLS[side_of(puzzle)]),
        )

    def working(self, case: PuzzleCase) -> Working:
        puzzle = case["puzzle"]
        side = side_of(puzzle)
        *moves, last = Descent().moves(puzzle)
        rows = [
            [
                step,
                square_name(move.square, side),
                list(move.values),
                move.digit + " (a guess)" * (len(move.values) > 1),
                [square_name(peer, side) for peer in move.struck],
            ]
            for step, move in enumerate(moves, 1)
        ]
        back = f"A dead end: undo the last guess, and place {words(self.solve(case)['next'])}."
        rows.append([len(rows) + 1, square_name(last.square, side), "none", "", back])
        placed = [(move.square, move.digit) for move in moves]
        return Working(
            [Table(["Step", "Square", "Its values", "Places", "Strikes it from"], rows)],
            draw_grid(puzzle, _CELLS[side], placed, last.square),
            "Placed digits are numbered, and ✗ is the dead end. Small digits are as at the start.",
        )

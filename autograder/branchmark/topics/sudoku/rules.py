"""What entries and moves do. These are questions 1 and 2, so the checks get only tables."""

from __future__ import annotations

from collections import defaultdict
from functools import cache, lru_cache
from itertools import combinations

from searchlab.problems.sudoku import DIGITS, UNITS_OF, Marks, pencil_marks
from searchlab.topics.sudoku.boards import shared_unit
from searchlab.topics.sudoku.tables import pack


def _fixed(mark: int | str, digit: int) -> int | None:
    return digit if str(digit) in str(mark) else None


def _without(mark: int | str, digit: int) -> int | str:
    return mark.replace(str(digit), "") if isinstance(mark, str) else mark


def _entry_table() -> dict[str, object]:
    marks: Marks = ["".join(some) for size in range(10) for some in combinations(DIGITS, size)]
    marks += range(1, 10)
    index: dict[object, int] = {mark: place for place, mark in enumerate(marks)}
    outcomes = {
        method: [[index.get(rule(mark, digit)) for mark in marks] for digit in range(10)]
        for method, rule in (("fix", _fixed), ("eliminate", _without))
    }
    return {"marks": marks, **outcomes}


def _calls_for(square: int) -> list[tuple[int, str]]:
    struck = [other for other in range(81) if other != square and shared_unit(square, other)]
    return [(square, "fix"), *((other, "eliminate") for other in struck)]


@cache
def packed_tables() -> tuple[str, str]:
    return pack(_entry_table()), pack([*map(_calls_for, range(81))])


@lru_cache(maxsize=256)
def needs_a_guess(puzzle: str) -> bool:
    """Whether blanks remain when no entry has one value, and no digit has one place in a unit."""
    marks = pencil_marks(puzzle)
    places = defaultdict(list)
    for square, mark in enumerate(marks):
        for digit in mark if isinstance(mark, str) else ():
            for group in (square, *((unit, digit) for unit in UNITS_OF[square])):
                places[group].append((square, digit))
    forced = dict(moves[0] for moves in places.values() if len(moves) == 1)
    if not forced:
        return str in map(type, marks)
    return needs_a_guess("".join(forced.get(square, clue) for square, clue in enumerate(puzzle)))

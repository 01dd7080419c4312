"""What entries and moves do. These are questions 1 and 2, so the checks get only tables."""

from __future__ import annotations

from functools import cache
from itertools import combinations

from searchlab.problems.sudoku import DIGITS, Marks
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

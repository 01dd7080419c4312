"""Names a wrong choice of entry, by the rule that gives the code's choice on many boards."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from searchlab.checking.slips import Options, slip, slips_behind
from searchlab.problems.sudoku import Marks
from searchlab.topics.sudoku.grids import EMPTY, FULL, erased, renamed, with_clue

# The values of each entry that is looked at, by its square.
Entries: TypeAlias = dict[int, str]
Rule: TypeAlias = Callable[[Entries], list[int]]


class Choice(NamedTuple):
    """The square that was filled on a board, if any."""

    marks: Marks
    square: int | None


@cache
def telling_puzzles() -> list[str]:
    """Boards on which the rules below differ. None is a dead end."""
    generator = random.Random(0)
    sizes = (6, 12, 30, 40, 45, 50, 50, 55, 55, 58, 60, 60, 62, 65, 70)
    some = [erased(*generator.sample(range(81), n), grid=renamed(FULL, n % 9)) for n in sizes]
    lone = [erased(square) for square in (0, 4, 8, 36, 76, 80)]
    return [EMPTY, with_clue(EMPTY, 0, "1"), erased(*range(36, 81)), *lone, *some]


def _least(measure: Callable[[int, str], Any]) -> Rule:
    def rule(entries: Entries) -> list[int]:
        least = min(map(measure, entries, entries.values()))
        return [square for square in entries if measure(square, entries[square]) == least]

    return rule


_FIRST = _least(lambda square, values: square)
_FEWEST = _least(lambda square, values: len(values))


def _stopping_at(size: int) -> Rule:
    return lambda entries: [s for s in entries if len(entries[s]) <= size][:1] or _FEWEST(entries)


_ANY_QUESTION = [
    slip("skips_single_values", sizes=range(2, 10)),
    slip("skips_single_values", sizes=[0, *range(2, 10)]),
    slip("passes_over_dead_ends", sizes=range(1, 10)),
    slip("nine_values_never_chosen", sizes=range(9)),
    *(
        slip(slug, rows=rows, columns=columns)
        for slug, some in (("last_line_missed", range(8)), ("first_line_missed", range(1, 9)))
        for rows, columns in ((some, some), (some, range(9)), (range(9), some))
    ),
    slip("square_zero_taken_for_none", is_lost=lambda square: square == 0),
    slip("square_zero_taken_for_none", is_lost=lambda square: square < 9),
    slip("square_zero_taken_for_none", is_lost=lambda square: square % 9 == 0),
    slip("square_zero_taken_for_none", is_lost=lambda square: 0 in divmod(square, 9)),
    slip("chooses_last_entry", rule=_least(lambda square, values: -square)),
]
_FOR_FIRST = [
    slip("reads_by_columns", rule=_least(lambda square, values: (square % 9, square))),
    slip("chooses_by_counts", rule=_FEWEST),
    slip("looks_at_one_row", rule=_least(lambda square, values: (-(square // 9), square))),
]
_FOR_FEWEST = [
    slip("ignores_the_counts", rule=_FIRST),
    slip("chooses_most_values", rule=_least(lambda square, values: -len(values))),
    slip("compares_the_values", rule=_least(lambda square, values: values)),
    slip("passes_over_dead_ends", rule=_stopping_at(1)),
    slip("settles_for_two_values", rule=_stopping_at(2)),
    slip("looks_at_one_row", rule=_least(lambda square, values: (square // 9, len(values)))),
    slip("looks_at_one_row", rule=_least(lambda square, values: (-(square // 9), len(values)))),
]


def name_choice(constrained: bool, failed: Choice, probed: Sequence[Choice]) -> list[str]:
    def agrees(options: Options, choice: Choice) -> bool:
        sizes, rows, columns = (
            options.get(name, range(10)) for name in ("sizes", "rows", "columns")
        )
        entries = {
            square: mark
            for square, mark in enumerate(choice.marks)
            if type(mark) is str and len(mark) in sizes
            if square // 9 in rows and square % 9 in columns
        }
        squares = (
            options.get("rule", _FEWEST if constrained else _FIRST)(entries) if entries else []
        )
        is_lost = options.get("is_lost", lambda square: False)
        if choice.square is None:
            # Any entry of a dead end may give no next states.
            return not squares or "" in choice.marks or any(map(is_lost, squares))
        return choice.square in squares and not is_lost(choice.square)

    slips = [*_ANY_QUESTION, *(_FOR_FEWEST if constrained else _FOR_FIRST)]
    return slips_behind(slips, agrees, failed, probed)

"""Names what a move got wrong. Moves on an empty board show just which squares are struck."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from searchlab.checking.naming import Evidence
from searchlab.checking.slips import runs_on
from searchlab.harness.runs import Cause, Run
from searchlab.problems.sudoku import DIGITS, Marks
from searchlab.topics.sudoku.boards import differences, is_marks, shared_unit
from searchlab.topics.sudoku.grids import EMPTY
from searchlab.topics.sudoku.place_check import boards_of, read_move
from searchlab.topics.sudoku.tables import Tables

_DIGIT = 5
_SQUARES = (0, 11, 15, 29, 40, 43, 65, 66, 80)


class _Strike(NamedTuple):
    """A move on the empty board: the squares that it left out, and those that it added."""

    square: int
    missed: set[int]
    extra: set[int]


def _seen_from(square: int) -> set[int]:
    return {other for other in range(81) if other != square and shared_unit(square, other)}


def _turned(square: int) -> int:
    return square % 9 * 9 + square // 9


def _has_raised(run: Run, error: str) -> bool:
    fault = run.fault
    return fault is not None and fault.cause is Cause.EXCEPTION and fault.message.startswith(error)


def name_placing(evidence: Evidence, tables: Tables) -> Iterator[str | None]:
    marks, square, digit, is_legal = read_move(evidence.case)
    run, (child, parent) = evidence.run, boards_of(evidence.run)
    if run.fault and not run.fault.is_cheap:
        return
    probes = [{"puzzle": EMPTY, "move": [*divmod(at, 9), _DIGIT]} for at in (square, *_SQUARES)]
    runs = [run for _, run in runs_on(evidence.run_on, probes)]
    made = {
        at: board
        for at, own in zip((square, *_SQUARES), runs)
        if is_marks(board := boards_of(own)[0])
    }
    strikes = [_strike(at, board) for at, board in made.items()]
    if child == "None" and runs and not made:
        yield "returns_nothing"
    elif any(type(made[at][_turned(at)]) is int for at in made if at != _turned(at)):
        yield "row_and_column_swapped"
    elif _has_raised(run, "IndexError"):
        if made and square not in made:
            yield next(_name_strikes(strikes, None), "runs_off_the_board")
    elif not is_legal:
        yield "illegal_digit_accepted" if made else None
    elif is_marks(child):
        right = tables.replay(marks, square, digit)
        wrong = differences(right, child)
        if is_marks(parent) and parent != marks:
            yield _name_parent(run, marks, square)
            # What was done to the wrong board is not missing as well.
            wrong = tuple(at for at in wrong if (parent[at], child[at]) != (right[at], marks[at]))
        yield from _name_child(marks, square, child, wrong, strikes)
    elif _has_raised(run, "ValueError") or child == "None":
        if runs and all(_has_raised(own, "ValueError") for own in runs):
            yield "legal_digit_refused"
        elif square in made and "" in tables.replay(marks, square, digit):
            yield "dead_end_refused"


def _strike(square: int, child: Marks) -> _Strike:
    struck = {at for at in range(81) if at != square and child[at] != DIGITS}
    return _Strike(square, _seen_from(square) - struck, struck - _seen_from(square))


def _name_parent(run: Run, marks: Marks, square: int) -> str:
    child, parent, shares_rows = run.value
    changed = differences(marks, parent)
    if changed == (square,) and len(differences(marks, child)) != 1:
        return "fixes_in_the_parent"
    if any(child[at] == marks[at] for at in changed):
        return "strikes_in_the_parent"
    return "changes_the_parent" if shares_rows else "shallow_copy"


def _name_child(
    marks: Marks, square: int, child: Marks, wrong: tuple[int, ...], strikes: list[_Strike]
) -> Iterator[str]:
    if square in wrong and type(child[square]) is str and type(marks[square]) is str:
        yield "entry_not_fixed"
    others = {at for at in wrong if at != square}
    if any(type(marks[at]) is str and type(child[at]) is int for at in others):
        yield "fixes_forced_entries"
        return
    if reopened := {at for at in others if type(marks[at]) is int and type(child[at]) is str}:
        yield "fixed_entries_reopened"
    others -= reopened
    if any(set(str(child[at])) - set(str(marks[at])) for at in others):
        yield "struck_values_return"
    own = next((strike for strike in strikes if strike.square == square), None)
    if own and others & (own.missed | own.extra):
        yield from _name_strikes(strikes, own)
    elif (
        own and others and all(child[at] == marks[at] and len(str(marks[at])) == 1 for at in others)
    ):
        yield "single_values_not_struck"


def _name_strikes(strikes: list[_Strike], own: _Strike | None) -> Iterator[str]:
    """A name must hold of every move that was tried, and show in `own`, the one that failed."""
    if all(len(strike.missed) == 20 and not strike.extra for strike in strikes):
        yield "nothing_struck"
        return
    if all(_has_turned_lines(strike) for strike in strikes):
        yield "row_and_column_swapped"
        return
    left = {strike.square: set(strike.missed) for strike in strikes}
    has_extra = any(strike.extra for strike in strikes)
    for slug, part in _PARTS.items():
        parts = {at: {other for other in _seen_from(at) if part(at, other)} for at in left}
        is_missed = any(parts[at] & left[at] for at in left)
        is_whole = all(parts[strike.square] <= strike.missed for strike in strikes)
        if is_missed and is_whole and not (has_extra and slug == "box_not_struck"):
            if own is None or parts[own.square] & left[own.square]:
                yield slug
            # A loop that is one short leaves out a corner of the box as well.
            is_short = slug.endswith("line_missed")
            left = {at: set() if is_short else left[at] - parts[at] for at in left}
    in_box = all(_is_beside(at, other) for at in left for other in left[at])
    if not in_box or (own and not (left[own.square] or own.extra)):
        return
    if has_extra and all(_is_in_a_block(strike.extra) for strike in strikes) and any(left.values()):
        yield "wrong_box_origin"
    elif has_extra:
        yield "strikes_beyond_the_box"
    elif any(left.values()):
        yield "box_partly_struck"


def _shares_box(square: int, other: int) -> bool:
    return (square // 27, square % 9 // 3) == (other // 27, other % 9 // 3)


def _is_beside(square: int, other: int) -> bool:
    """Whether only the box joins them."""
    return str(shared_unit(square, other)).startswith("box")


def _is_in_a_block(squares: set[int]) -> bool:
    """Whether they lie within three rows and three columns."""
    return len({at // 9 for at in squares}) <= 3 and len({at % 9 for at in squares}) <= 3


def _has_turned_lines(strike: _Strike) -> bool:
    row, column = divmod(strike.square, 9)
    lines = {at for at in range(81) if at // 9 == column or at % 9 == row}
    return lines - _seen_from(strike.square) - {strike.square} <= strike.extra


def _is_far_on_line(square: int, other: int, line: int) -> bool:
    return (
        line in divmod(other, 9)
        and line not in divmod(square, 9)
        and not _shares_box(square, other)
    )


# For a move's square and one that it sees: whether this mistake leaves the second out.
_PARTS: dict[str, Callable[[int, int], bool]] = {
    "row_not_struck": lambda at, other: at // 9 == other // 9 and not _shares_box(at, other),
    "column_not_struck": lambda at, other: at % 9 == other % 9 and not _shares_box(at, other),
    "box_not_struck": _is_beside,
    "last_line_missed": lambda at, other: _is_far_on_line(at, other, 8),
    "first_line_missed": lambda at, other: _is_far_on_line(at, other, 0),
}

"""Names what is wrong with some next states: their form, their digits, or the entry chosen."""

from __future__ import annotations

from collections.abc import Iterator

from searchlab.checking.naming import Evidence
from searchlab.checking.slips import runs_on
from searchlab.harness.runs import Cause, Run
from searchlab.problems.sudoku import pencil_marks
from searchlab.topics.sudoku.branching_check import (
    CHANGED,
    Branching,
    NextStatesCheck,
    read_branching,
)
from searchlab.topics.sudoku.grids import erased
from searchlab.topics.sudoku.naming.choices import Choice, name_choice, telling_puzzles

# Every open entry has two values or more, and the first is away from the edges.
_ORDINARY = erased(*range(31, 81))
_BY_KIND = {
    "several filled": "fills_several_entries",
    "different": "branches_on_several_entries",
    "marks": "digit_not_struck_in_boards",
}
# The flaws that leave it clear which entry was chosen.
_ONE_ENTRY = ("", "lost", "extra", "marks")


def name_branching(evidence: Evidence, check: NextStatesCheck, puzzle: str) -> Iterator[str | None]:
    """`puzzle` is the board on which it failed, and `check` expands one board."""

    def run_on(puzzle: str) -> Run:
        return evidence.run_on({"puzzle": puzzle}, check)

    def read(puzzle: str) -> Branching:
        run = run_on(puzzle)
        if run.fault:
            return Branching(kind="fault")
        return read_branching(pencil_marks(puzzle), run.value, check.tables)

    if evidence.run.fault and evidence.run.fault.cause is not Cause.EXCEPTION:
        return
    if evidence.run.value == CHANGED:
        yield "changes_its_board"
        return
    probes = [probe for probe, _ in runs_on(run_on, [_ORDINARY, *telling_puzzles()])]
    if not probes:
        return
    marks, run, own = pencil_marks(puzzle), run_on(puzzle), read(puzzle)
    kinds = {read(probe).kind for probe in probes}
    if own.kind == "none filled":
        # On an empty board there is no fixed entry to choose.
        is_filled = read(telling_puzzles()[0]).square is not None
        if not is_filled:
            yield "boards_not_filled"
        else:
            yield "chooses_fixed_entry" if own.kind in kinds else _name_end(puzzle)
        return
    if run.fault and "refuses fix(" in run.fault.message:
        yield "tries_other_digits"
        return
    if own.kind == "shape":
        if slug := _name_shape(run, run_on(_ORDINARY), read(_ORDINARY).kind != "shape"):
            yield slug
            return
    elif own.kind == "extra":
        yield "repeats_a_board" if len(set(own.digits)) < len(own.digits) else None
    else:
        yield _BY_KIND.get(own.kind)
    left_out = _name_left_out([(probe, read(probe)) for probe in probes])
    if left_out and own.kind in ("", "lost"):
        if own.kind or own.square is None:
            yield left_out
        # An entry with one value may then give no boards, which hides that it was chosen.
        probes = [probe for probe in probes if read(probe).square is not None]
        if own.square is None:
            return
    slugs: list[str] = []
    choices = {p: Choice(pencil_marks(p), read(p).square) for p in (puzzle, *probes)}
    is_clear = kinds | {own.kind} <= {*_ONE_ENTRY, "fault", "shape"} and kinds & {*_ONE_ENTRY}
    if is_clear and _is_wrong(choices[puzzle], check.constrained):
        slugs = name_choice(check.constrained, choices[puzzle], [choices[p] for p in probes])
    yield from slugs
    if not slugs and own.kind in ("fault", "shape") and kinds <= {*_ONE_ENTRY}:
        yield _name_end(puzzle)
    elif not slugs and own.square is not None and "" in marks and check.constrained:
        is_sound = not any(_is_wrong(choices[probe], True) for probe in probes)
        yield "passes_over_dead_ends" if is_sound else None


def _is_wrong(choice: Choice, constrained: bool) -> bool:
    sizes = {square: len(mark) for square, mark in enumerate(choice.marks) if type(mark) is str}
    if choice.square is None:
        return bool(sizes) and all(sizes.values())
    if constrained:
        return sizes[choice.square] > min(sizes.values())
    return choice.square != min(sizes)


def _name_end(puzzle: str) -> str | None:
    if "" in pencil_marks(puzzle):
        return "fails_on_a_dead_end"
    return None if str in map(type, pencil_marks(puzzle)) else "fails_on_a_full_board"


def _name_shape(run: Run, usual: Run, is_usually_right: bool) -> str | None:
    if run.value == "None":
        return "none_for_no_states" if is_usually_right else "returns_nothing"
    if is_usually_right:
        return None
    if usual.value == "one board":
        return "returns_one_board"
    return "returns_no_boards" if type(usual.value) is list else None


def _name_left_out(branchings: list[tuple[str, Branching]]) -> str | None:
    """By the digits that are tried for each entry that has several."""
    tried = [
        ("".join(map(str, branching.digits)), str(pencil_marks(puzzle)[branching.square]))
        for puzzle, branching in branchings
        if branching.square is not None and branching.kind in ("", "lost")
    ]
    tried = [(digits, values) for digits, values in tried if len(values) > 1]
    if all(digits == values for digits, values in tried):
        return None
    if all(len(digits) == 1 for digits, _ in tried):
        return "only_first_value"
    if all(digits in (values[:-1], values.replace("9", "")) for digits, values in tried):
        return "last_value_left_out"
    return "first_value_left_out" if all(d == values[1:] for d, values in tried) else None

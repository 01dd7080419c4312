"""Names a solver's mistake by the simplest kind of puzzle that it fails.

Its search cannot be watched, so each kind asks for one more skill: a full grid, a lone blank, a
guess that cannot be wrong, and then one that can.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from searchlab.checking.naming import Evidence
from searchlab.checking.second_calls import BEFORE
from searchlab.harness.drivers import Ask
from searchlab.harness.metering import lines_run
from searchlab.harness.runs import Call, Cause, Run, Runner
from searchlab.problems.sudoku import BLANKS, DIGITS, UNITS_OF
from searchlab.topics.sudoku.cases import PuzzleCase
from searchlab.topics.sudoku.grids import (
    EMPTY,
    FULL,
    ONE_RULE_BROKEN,
    SUMS_TO_45,
    erased,
    renamed,
    with_clue,
)
from searchlab.topics.sudoku.solve_check import TIME_FACTOR, SolveCheck, clash_in, flaw_in

_SOLVED, _ENDLESS, _FAULT = "solved", "endless", "fault"
_UNFINISHED = {"none", "blank"}
_RULES = ("rows_not_checked", "columns_not_checked", "boxes_not_checked")
_LINES_FOR_A_BLANK, _MOST_LINES = 60_000, 1_200_000
# Away from the first and last squares. Between them they hold every digit.
_LONE = (1, 16, 21, 32, 36, 40, 47, 53, 60, 64, 69, 75, 3, 8, 72)
# Two digits can change places, so either guess is right.
_FREE_GUESSES = (erased(1, 8, 10, 17), erased(28, 32, 46, 50))
# No digit is forced, and there is one solution. Renaming the digits changes which is tried first.
_TRAP = "94.1568.7..7.9316.16..78.....6719.4849856271371.3846....4625971279831456651947382"
_BACKWARD = str.maketrans(DIGITS, DIGITS[::-1])
_TRAPS = [renamed(p, shift) for shift in range(9) for p in (_TRAP, _TRAP.translate(_BACKWARD))]


def drive(solve: Any, puzzle: str, ask: Ask) -> list[Any]:
    """The answer in a list, which is empty if the search had to be stopped."""
    answers: list[Any] = []
    blanks = sum(map(puzzle.count, BLANKS))
    allowance = min(_MOST_LINES, _LINES_FOR_A_BLANK * (3 + blanks))
    lines_run(lambda: answers.append(solve(puzzle)), allowance)
    return answers


class _StoppedCheck(SolveCheck):
    """A probe must not run out of time, for the student would pay for that."""

    def run_once(self, student: Runner, case: PuzzleCase) -> Run:
        return student.run(Call(self.function, case["puzzle"], f"{__name__}:drive", TIME_FACTOR))


class Solver:
    """What the student's solver makes of other puzzles."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._check = evidence, _StoppedCheck(evidence.check.function)
        self._is_spent = False

    def outcome(self, puzzle: str) -> str:
        """The kind of its answer's flaw, if there is an answer and it has one."""
        if self._is_spent:
            return _FAULT
        run = self._evidence.run_on({"puzzle": puzzle}, self._check)
        if run.fault or type(run.value) is not list:
            self._is_spent = not (run.fault and run.fault.is_cheap)
            return _FAULT
        if not run.value:
            return _ENDLESS
        flaw = flaw_in(puzzle, run.value[0])
        return flaw.kind if flaw else _SOLVED

    def solves(self, *puzzles: str) -> bool:
        return all(self.outcome(puzzle) == _SOLVED for puzzle in puzzles)

    def accepts(self, puzzle: str) -> bool:
        """Whether it answers with a grid, although the clues clash."""
        return self.outcome(puzzle) in ("clash", "blank")

    def refuses_any_clue(self) -> bool:
        return self.outcome(FULL) == "none" == self.outcome(with_clue(EMPTY, 80, "9"))

    def stumbles_on_traps(self, flaws: Iterable[str]) -> bool:
        """Whether one puzzle is solved or not, by the order in which its digits come."""
        seen = set()
        for trap in _TRAPS:
            seen.add(self.outcome(trap))
            if _ENDLESS in seen or (_SOLVED in seen and seen.intersection(flaws)):
                return _ENDLESS not in seen
        return False


def confirms(evidence: Evidence, slug: str) -> bool:
    solver = Solver(evidence)
    if slug == "guess_not_undone":
        return solver.solves(*_FREE_GUESSES)
    if slug == "never_guesses":
        return not solver.solves(_FREE_GUESSES[0])
    if slug == "wrong_box_origin":
        return not solver.refuses_any_clue()
    if slug == "keeps_going_after_success":
        return solver.outcome(EMPTY) == _ENDLESS
    return True


def name_solving(evidence: Evidence) -> Iterator[str | None]:
    puzzle, run, solver = evidence.case["puzzle"], evidence.run, Solver(evidence)
    if evidence.finding.mistake:
        yield evidence.finding.mistake
    elif run.fault and not run.fault.is_cheap:
        return
    elif not evidence.key.solvable():
        yield from _name_unsolvable(puzzle, run, solver)
    elif slug := _name_form(puzzle, run):
        yield slug
    elif _reads_one_blank(puzzle, solver):
        yield "one_kind_of_blank"
    else:
        yield from _name_unsolved(evidence, solver)


def _name_form(puzzle: str, run: Run) -> str | None:
    flaw = flaw_in(puzzle, run.value)
    if run.fault or flaw is None:
        return None
    if type(run.value) is bool:
        return "returns_true_or_false" if run.value else None
    digits = "".join(filter(str.isdecimal, repr(run.value)))
    if flaw.kind == "shape" and not flaw_in(puzzle, digits):
        return "solution_in_another_form"
    by_columns = "".join(digits[column::9] for column in range(9))
    return None if flaw_in(puzzle, by_columns) else "solution_by_columns"


def _reads_one_blank(puzzle: str, solver: Solver) -> bool:
    dotted, with_zero = erased(40), with_clue(FULL, 40, "0")
    if solver.solves(dotted) == solver.solves(with_zero):
        return False
    return ("0" if solver.solves(dotted) else ".") in puzzle


def _broken_rules(grid: str) -> list[str]:
    filled = [(units, digit) for units, digit in zip(UNITS_OF, grid) if digit in DIGITS]
    kinds = ({(units[kind], digit) for units, digit in filled} for kind in range(3))
    return [slug for slug, pairs in zip(_RULES, kinds) if len(pairs) < len(filled)]


def _name_unsolvable(puzzle: str, run: Run, solver: Solver) -> Iterator[str | None]:
    flaw = flaw_in(puzzle, run.value)
    kind = flaw.kind if flaw else _SOLVED
    if not solver.solves(FULL) and not solver.solves(erased(40)):
        return
    if run.fault:
        is_raised = run.fault.cause is Cause.EXCEPTION and solver.solves(FULL, *_TRAPS[:2])
        yield "fails_without_a_solution" if is_raised else None
    elif kind == "shape":
        yield "no_solution_not_none"
    elif kind == "blank" and not clash_in(puzzle):
        yield "unfinished_grid_for_none" if solver.solves(*_FREE_GUESSES) else None
    elif kind == "clue":
        yield "clue_overwritten"
    elif clash_in(puzzle):
        yield from _name_missed_clash(puzzle, solver)
    elif kind == "clash":
        yield from _name_clash(run.value, solver)


def _missed_rules(solver: Solver) -> list[str]:
    """Those that clues may break, in a grid that has a blank to fill."""
    broken = zip(_RULES, ONE_RULE_BROKEN)
    return [slug for slug, grid in broken if solver.accepts(erased(80, grid=grid))]


def _name_missed_clash(puzzle: str, solver: Solver) -> Iterator[str]:
    missed, broken = _missed_rules(solver), _broken_rules(puzzle)
    if len(missed) == len(_RULES):
        yield "clues_not_checked"
    elif set(broken) <= set(missed):
        yield from broken
    elif not set(puzzle) & set(BLANKS) and all(map(solver.accepts, ONE_RULE_BROKEN)):
        yield "full_grid_not_checked"
    elif not missed and solver.accepts(SUMS_TO_45) and _adds_up(puzzle):
        yield "sums_to_45"


def _adds_up(puzzle: str) -> bool:
    rows = (puzzle[first : first + 9] for first in range(0, 81, 9))
    return all(sum(map(int, row)) == 45 for row in rows if row.isdecimal() and "0" not in row)


def _name_clash(grid: str, solver: Solver) -> Iterator[str]:
    """For a clash that the solver made itself."""
    broken = _broken_rules(grid)
    if len(broken) == 1 and broken[0] in _missed_rules(solver):
        yield broken[0]
    elif solver.solves(*_FREE_GUESSES) and solver.stumbles_on_traps(["clash"]):
        yield "guess_corrupts_the_board"


def _name_unsolved(evidence: Evidence, solver: Solver) -> Iterator[str | None]:
    puzzle, run = evidence.case["puzzle"], evidence.run
    flaw = flaw_in(puzzle, run.value)
    kind = _FAULT if run.fault or not flaw else "none" if run.value is False else flaw.kind
    if kind == "clue":
        # After another puzzle, such as a twin, this may be that puzzle's answer.
        yield None if {"twin", BEFORE} & evidence.case.keys() else "clue_overwritten"
    elif solver.refuses_any_clue():
        yield "fills_no_blank" if solver.outcome(EMPTY) == "none" else "any_clue_refused"
    elif failed := [square for square in (*_LONE, 0, 80) if not solver.solves(erased(square))]:
        yield _name_lone_blanks(evidence, solver, failed)
    elif not set(puzzle) & set(BLANKS):
        yield "fails_on_a_full_board"
    elif kind == "clash":
        yield from _name_clash(run.value, solver)
    elif all(solver.outcome(free) in {*_UNFINISHED, _ENDLESS} for free in _FREE_GUESSES):
        yield "never_guesses" if solver.solves(erased(*range(0, 81, 10))) else None
    elif kind in _UNFINISHED and solver.stumbles_on_traps({*_UNFINISHED, "shape"}):
        yield "guess_not_undone"


def _name_lone_blanks(evidence: Evidence, solver: Solver, failed: list[int]) -> str | None:
    """`failed` holds the squares that it does not fill, when each is the only blank."""
    outcomes = {solver.outcome(erased(square)) for square in failed}
    if set(failed) <= {0, 80}:
        is_blank = any(evidence.case["puzzle"][square] in BLANKS for square in failed)
        return "end_square_missed" if is_blank else None
    digit = FULL[failed[0]]
    if failed == [square for square in (*_LONE, 0, 80) if FULL[square] == digit]:
        is_the_digit = solver.solves(renamed(erased(failed[0]), 1))
        if is_the_digit and outcomes <= _UNFINISHED:
            return "digit_never_tried"
    if (slug := evidence.lookalike()) in ("wrong_box_origin", "keeps_going_after_success"):
        return slug
    if len(failed) == len(_LONE) + 2 and outcomes <= _UNFINISHED and solver.outcome(FULL) != "none":
        is_endless = solver.outcome(EMPTY) == _ENDLESS
        return "keeps_going_after_success" if is_endless else "fills_no_blank"
    if outcomes == {"clash"}:
        return next(_name_clash(evidence.run.value, solver), None) if _clashes(evidence) else None
    return "fitting_digit_refused" if outcomes <= _UNFINISHED else None


def _clashes(evidence: Evidence) -> bool:
    flaw = flaw_in(evidence.case["puzzle"], evidence.run.value)
    return flaw is not None and flaw.kind == "clash"

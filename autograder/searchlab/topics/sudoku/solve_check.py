"""Checks `solve`. Any grid that keeps the clues and the rules is right."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations
from typing import Any, NamedTuple, Protocol

from searchlab.checking.base import ANSWER, Finding, Findings, Technique
from searchlab.checking.effort import counted, lines_of, with_own_lines
from searchlab.checking.naming import Evidence
from searchlab.checking.second_calls import SecondCallCheck
from searchlab.harness.drivers import Ask
from searchlab.harness.metering import lines_run
from searchlab.harness.runs import Call, Run, Runner
from searchlab.problems.sudoku import BLANKS, DIGITS, UNITS_OF, Marks, draw_grid, pencil_marks
from searchlab.text import show
from searchlab.topics.sudoku.boards import BoardCheck, Picture, shared_unit, tell_square
from searchlab.topics.sudoku.cases import PuzzleCase

# Copying a whole board for each guess is slow, and correct.
TIME_FACTOR = 4
# A puzzle with many solutions may take this many times the work of its twin, which has one.
TWIN_FACTOR = 100
_LEAST_ALLOWANCE = 500_000
_LINES_OF_AN_ATTEMPT = 50
# With no more blanks than this, any first guess that fits leads to a solution.
_FEW_BLANKS = 8
_STOPPED = {"stopped": True}


class SolveKey(Protocol):
    def solvable(self) -> bool: ...

    def needs_a_guess(self) -> bool:
        """Whether blanks remain once every forced digit is filled in."""


class Flaw(NamedTuple):
    kind: str
    text: str
    squares: tuple[int, ...] = ()


def drive(solve: Any, case: PuzzleCase, ask: Ask) -> Any:
    if "twin" not in case:
        value, lines = with_own_lines(lambda: solve(case["puzzle"]), _LINES_OF_AN_ATTEMPT)
        return {"value": value, "lines": lines}
    answers = []
    usual = lines_run(lambda: solve(case["twin"]), 10**9)
    allowance = max(_LEAST_ALLOWANCE, TWIN_FACTOR * usual)
    lines = lines_run(lambda: answers.append(solve(case["puzzle"])), allowance)
    return answers[0] if lines <= allowance else _STOPPED


def clash_in(grid: str) -> Flaw | None:
    filled = [square for square in range(81) if grid[square] in DIGITS]
    if len({(unit, grid[s]) for s in filled for unit in UNITS_OF[s]}) < 3 * len(filled):
        for one, other in combinations(filled, 2):
            if grid[one] == grid[other] and (unit := shared_unit(one, other)):
                return Flaw("clash", f"{unit} has {grid[one]} twice", (one, other))
    return None


def flaw_in(puzzle: str, answer: Any) -> Flaw | None:
    """Why `answer` is no solution of `puzzle`."""
    if answer is None:
        return Flaw("none", "None")
    if not _is_grid(answer):
        return Flaw("shape", f"{show(answer)}, which is not a string of 81 digits")
    changed = tuple(s for s in range(81) if puzzle[s] not in (*BLANKS, answer[s]))
    if changed:
        return Flaw("clue", f"a grid that changes the clue at {tell_square(changed[0])}", changed)
    blanks = tuple(square for square in range(81) if answer[square] in BLANKS)
    if blanks:
        return Flaw("blank", f"a grid that is still blank at {tell_square(blanks[0])}", blanks)
    clash = clash_in(answer)
    return clash and clash._replace(text=f"a grid in which {clash.text}")


def _is_grid(answer: Any) -> bool:
    return type(answer) is str and len(answer) == 81 and set(answer) <= set(DIGITS + BLANKS)


def _sound_kinds(grid: str) -> int:
    """Of rows, columns and boxes, how many kinds repeat no digit."""
    kinds = ({(units[kind], digit) for units, digit in zip(UNITS_OF, grid)} for kind in range(3))
    return sum(len(pairs) == 81 for pairs in kinds)


class SolveCheck(BoardCheck, SecondCallCheck):

    retries_afresh = True
    swayed_mistake = "remembers_earlier_calls"

    def tell_call(self, case: PuzzleCase) -> str:
        return f"{self.function}({case['puzzle']!r})"

    def run_once(self, student: Runner, case: PuzzleCase) -> Run:
        # Counting lines slows them down.
        factor = TIME_FACTOR * (3 if "twin" in case else 1)
        return counted(student.run(Call(self.function, case, f"{__name__}:drive", factor)))

    def compare(self, case: PuzzleCase, run: Run, key: SolveKey) -> Findings:
        if "twin" in case and run.value == _STOPPED:
            problem = (
                f"This puzzle has a great many solutions, and any one will do. `{self.function}`"
                f" was still searching after {TWIN_FACTOR} times the work that it needs for a"
                " puzzle with only one."
            )
            return {ANSWER: Finding(problem, mistake="keeps_going_after_success")}
        flaw = flaw_in(case["puzzle"], run.value)
        if flaw is None or (run.value is None and not key.solvable()):
            return {}
        if key.solvable():
            problem = f"`{self.function}` did not solve a puzzle that can be solved."
            return {ANSWER: Finding(problem, "81 digits that keep the clues and rules", flaw.text)}
        clash = clash_in(case["puzzle"])
        reason = f"its {clash.text}" if clash else "every way to fill it in breaks a rule"
        problem = f"`{self.function}` answered a puzzle that has no solution: {reason}."
        return {ANSWER: Finding(problem, "None", flaw.text)}

    def credit(self, case: PuzzleCase, run: Run, key: SolveKey, aspect: str) -> float:
        """Half for a full grid that overlooks one rule, or a solution in another form."""
        if not key.solvable():
            return 0.0
        digits = "".join(filter(str.isdecimal, repr(run.value)))
        flaw = flaw_in(case["puzzle"], digits)
        return 0.5 if flaw is None or (flaw.kind == "clash" and _sound_kinds(digits) == 2) else 0.0

    def technique(
        self, case: PuzzleCase, run: Run, key: SolveKey, found: Findings
    ) -> Technique | None:
        """The technique is to guess where nothing is forced."""
        if not key.solvable():
            return None
        if lines_of(run) < _LINES_OF_AN_ATTEMPT and found:
            return Technique.GUESSED
        if not key.needs_a_guess():
            # Code that merely never guesses solves these, so to give up is a fault in a search.
            return Technique.SHOWN if run.value is None else None
        if self.credit(case, run, key, ANSWER):
            return Technique.SHOWN
        # A search that does not undo its guesses also gives up, but only where one is wrong.
        is_easy = sum(map(case["puzzle"].count, BLANKS)) <= _FEW_BLANKS
        return Technique.ABSENT if is_easy or run.value is not None else None

    def gist(self, case: PuzzleCase, run: Run) -> str:
        """A search that always fails is no constant."""
        return case["puzzle"] if lines_of(run) >= _LINES_OF_AN_ATTEMPT else repr(run.value)

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        from searchlab.topics.sudoku.naming.solving import name_solving

        return name_solving(evidence)

    def confirms(self, evidence: Evidence, slug: str) -> bool:
        from searchlab.topics.sudoku.naming.solving import confirms

        return confirms(evidence, slug)

    def draw(self, case: PuzzleCase, run: Run, key: SolveKey) -> str:
        puzzle, shown = case["puzzle"], self.pictures(case, run)[0]
        lines = draw_grid(["." if clue in BLANKS else clue for clue in puzzle]).split("\n")
        if _is_grid(run.value):
            cells = [digit + "*" * (s in shown.wrong) for s, digit in enumerate(run.value)]
            beside = zip(["The puzzle:", *lines], ["Your answer:", *draw_grid(cells).split("\n")])
            lines = [f"{left:<32}{right}" for left, right in beside]
        return "\n".join([self.tell_call(case), "", *lines])

    def pictures(self, case: PuzzleCase, run: Run) -> list[Picture]:
        answered = _is_grid(run.value)
        marks: Marks = pencil_marks(run.value if answered else case["puzzle"])
        flaw = flaw_in(case["puzzle"], run.value) if answered else clash_in(case["puzzle"])
        caption = "The answer" if answered else "The puzzle"
        return [Picture(marks, caption, None, flaw.squares if flaw else ())]

    def behaviour(self, case: PuzzleCase, run: Run) -> Any:
        """The kind of answer, which does not depend on the order of the search."""
        flaw = flaw_in(case["puzzle"], run.value)
        return flaw.kind if flaw else "solved"

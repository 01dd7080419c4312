"""The staff's depth-first search over a student's next-state function.

The search runs in the grader, so its count cannot be forged, and each expansion is checked.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from branchmark.topics.sudoku.judges import NextStatesJudge, choices
from branchmark.topics.sudoku.rules import packed_tables
from searchlab.checking.base import ANSWER, Findings
from searchlab.checking.naming import Evidence
from searchlab.harness.runs import Call, Run, Runner, Step
from searchlab.problems.sudoku import Marks, pencil_marks
from searchlab.topics.sudoku.boards import Picture
from searchlab.topics.sudoku.branching_check import (
    Branching,
    NextStatesCheck,
    picture_of,
    read_branching,
    serve,
)
from searchlab.topics.sudoku.cases import PuzzleCase
from searchlab.topics.sudoku.naming.branching import name_branching
from searchlab.topics.sudoku.tables import Tables


@dataclass
class Search:
    """Tries digits upward. It ends at a solution, at a flaw, or after `limit` states."""

    limit: int
    stack: list[Marks]
    tables: Tables = field(repr=False)
    expanded: list[tuple[Marks, Branching]] = field(default_factory=list)
    # Says which boards the search closes itself, without asking. They still count as visited.
    is_skipped: Callable[[Marks], bool] = lambda marks: False
    skipped: int = 0

    @property
    def solved(self) -> bool:
        return bool(self.stack) and str not in map(type, self.stack[-1])

    def next_board(self) -> Marks | None:
        flawed = self.expanded and self.expanded[-1][1].flaw
        over = flawed or self.solved or not self.stack or len(self.expanded) >= self.limit
        return None if over else self.stack[-1]

    def expand(self, kind: str, boards: Any) -> Marks | None:
        """The oracle: takes the next states of the last board, and gives the next board."""
        if kind != "expand" or self.next_board() is None:
            raise ValueError("no board is waiting")
        marks = self.stack.pop()
        branching = read_branching(marks, boards, self.tables)
        self.expanded.append((marks, branching))
        if branching.square is not None and not branching.flaw:
            for digit in reversed(branching.digits):
                self.stack.append(self.tables.replay(marks, branching.square, digit))
        while self.stack and self.is_skipped(self.stack[-1]):
            self.stack.pop()
            self.skipped += 1
        return self.next_board()


def _search_of(run: Run) -> Search:
    search: Search = run.value
    return search


class SearchCheck(NextStatesCheck):
    """A run's value is its `Search`."""

    def run(self, student: Runner, case: PuzzleCase) -> Run:
        search = Search(case["limit"], [pencil_marks(case["puzzle"])], self.tables)
        if case.get("skips_dead_ends"):
            search.is_skipped = self._ends_here
        driver, scale = f"{serve.__module__}:serve", 1 + search.limit / 200
        payload = [search.stack[0], [*self.tables]]
        run = student.run(Call(self.function, payload, driver, scale, scale), search.expand)
        run.value = search
        return run

    def _ends_here(self, marks: Marks) -> bool:
        """Whether the entry to choose has no values."""
        return "" in marks and marks[choices(marks, self.constrained)[0]] == ""

    def branchings(self, case: PuzzleCase, run: Run) -> list[tuple[Marks, Branching]]:
        return _search_of(run).expanded

    def _faults(self, run: Run) -> Iterator[Findings]:
        for step, (marks, branching) in enumerate(_search_of(run).expanded):
            found = self.assess(marks, branching, choices(marks, self.constrained))
            yield {aspect: finding._replace(step=step) for aspect, finding in found.items()}

    def compare(self, case: PuzzleCase, run: Run, key: object) -> Findings:
        first: Findings = {}
        for found in self._faults(run):
            first = found | first
        if _search_of(run).next_board():
            stopped = Branching(flaw="It stopped the search before the end.")
            first = self.assess([], stopped, ()) | first
        return first

    def measure(self, case: PuzzleCase, run: Run) -> Mapping[str, float]:
        """The solution is a state that is visited too."""
        search = _search_of(run)
        visited = len(search.expanded) + search.skipped + search.solved
        return {"states": visited, "solved": search.solved}

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        """As for the one board on which it went wrong."""
        search, step = _search_of(evidence.run), evidence.finding.step
        marks = search.next_board() if step is None else search.expanded[step][0]
        if marks is None:
            return ()
        puzzle = "".join(str(mark) if isinstance(mark, int) else "." for mark in marks)
        check = NextStatesCheck(self.function, self.packed_tables, self.constrained)
        return name_branching(evidence, check, puzzle)

    def draw(self, case: PuzzleCase, run: Run, key: object) -> str:
        found = {} if run.fault else self.compare(case, run, key)
        finding = found.get(ANSWER) or next(iter(found.values()), None)
        step = len(run.steps) if finding is None or finding.step is None else finding.step
        picture = self.draw_picture(self.pictures(case, run)[step])
        return f"This is state {step + 1} of our search over your next states.\n{picture}"

    def pictures(self, case: PuzzleCase, run: Run) -> list[Picture]:
        search = _search_of(run)
        last = search.stack[-1] if search.stack else pencil_marks(case["puzzle"])
        end = Picture(last, "Solved." if search.solved else "The search stopped, unsolved.")
        return [*(picture_of(*expansion) for expansion in search.expanded), end]

    def describe(self, case: PuzzleCase, step: Step) -> str:
        boards = len(step.subject) if isinstance(step.subject, list) else 0
        return f"expands a board into {boards} next state{'s' * (boards != 1)}"

    def behaviour(self, case: PuzzleCase, run: Run) -> Any:
        return [branching[:2] for _, branching in _search_of(run).expanded]


class SearchJudge(NextStatesJudge):
    id = "SearchJudge"

    @property
    def check(self) -> SearchCheck:
        return SearchCheck(self.function, packed_tables(), self.constrained)

    def smaller(self, case: PuzzleCase) -> list[PuzzleCase]:
        return []

    def probes(self) -> list[PuzzleCase]:
        return [probe | {"limit": 1} for probe in super().probes() if "." in probe["puzzle"]]

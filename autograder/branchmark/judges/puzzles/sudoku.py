"""Judges the parts of a Sudoku solver."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any

from branchmark.judges.base import Judge, Question
from branchmark.judges.puzzles import sudoku_cases, sudoku_models
from branchmark.judges.puzzles.sudoku_rules import packed_tables
from searchlab.checks.base import Case
from searchlab.checks.puzzles.sudoku_branching import NextStatesCheck
from searchlab.checks.puzzles.sudoku_entries import EntryCheck, perform
from searchlab.checks.puzzles.sudoku_placing import PlaceCheck
from searchlab.checks.puzzles.sudoku_solving import SolveCheck
from searchlab.problems.sudoku import BLANKS, Marks, pencil_marks


@dataclass(frozen=True)
class EntryJudge(Judge):
    """The class must behave as `model` does."""

    model: Callable[..., Any]

    @property
    def check(self) -> EntryCheck:
        return EntryCheck(self.function)

    def key(self, case: Case) -> Any:
        return SimpleNamespace(facts=cache(lambda: perform(self.model, case)))

    def questions(self, case: Case) -> Iterable[Question]:
        return [("facts", ())]

    def smaller(self, case: Case) -> Iterable[Case]:
        statements = case["statements"]
        for index in reversed(range(len(statements))):
            rest = statements[:index] + statements[index + 1 :]
            made = {name for name, method, _ in rest if method in ("new", "copy")}
            if rest and all((of if how == "copy" else name) in made for name, how, of in rest):
                yield {"statements": rest}

    def probes(self) -> Sequence[Case]:
        return sudoku_cases.ENTRY_PROBES


@dataclass(frozen=True)
class PlaceJudge(Judge):
    @property
    def check(self) -> PlaceCheck:
        return PlaceCheck(self.function, packed_tables())

    def key(self, case: Case) -> None:
        return None

    def questions(self, case: Case) -> Iterable[Question]:
        return ()

    def smaller(self, case: Case) -> Iterable[Case]:
        """The same move, with fewer clues."""
        puzzle = case["puzzle"]
        for size in (81, 9, 1):
            for at in range(0, 81, size):
                if puzzle[at : at + size].strip(BLANKS):
                    yield case | {"puzzle": puzzle[:at] + "." * size + puzzle[at + size :]}

    def probes(self) -> Sequence[Case]:
        return sudoku_cases.PLACE_PROBES

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return sudoku_models.placings()


def choices(marks: Marks, constrained: bool) -> list[int]:
    """The first open square, or all the open squares that have the fewest values."""
    sizes = {square: len(mark) for square, mark in enumerate(marks) if isinstance(mark, str)}
    fewest = min(sizes.values(), default=0)
    return [s for s in sizes if sizes[s] == fewest] if constrained else list(sizes)[:1]


@dataclass(frozen=True)
class NextStatesJudge(Judge):
    constrained: bool = False

    @property
    def check(self) -> NextStatesCheck:
        return NextStatesCheck(self.function, packed_tables(), self.constrained)

    def key(self, case: Case) -> Any:
        marks = pencil_marks(case["puzzle"])
        return SimpleNamespace(choices=lambda: choices(marks, self.constrained))

    def questions(self, case: Case) -> Iterable[Question]:
        return [("choices", ())]

    def smaller(self, case: Case) -> Iterable[Case]:
        """Boards with fewer open entries."""
        puzzle, marks = case["puzzle"], pencil_marks(case["puzzle"])
        yield from (p for p in self.probes() if p["puzzle"].count(".") < puzzle.count("."))
        for square in sorted(range(81), key=lambda square: len(str(marks[square]))):
            if isinstance(mark := marks[square], str) and mark:
                yield {"puzzle": sudoku_cases.with_clue(puzzle, square, mark[0])}

    def probes(self) -> Sequence[Case]:
        return sudoku_cases.BOARD_PROBES


@dataclass(frozen=True)
class SolveJudge(Judge):
    """`solve` is the staff's, and says which puzzles have a solution."""

    solve: Callable[[str], str | None]

    @property
    def check(self) -> SolveCheck:
        return SolveCheck(self.function)

    def key(self, case: Case) -> Any:
        return SimpleNamespace(solvable=cache(lambda: self.solve(case["puzzle"]) is not None))

    def questions(self, case: Case) -> Iterable[Question]:
        return [("solvable", ())]

    def smaller(self, case: Case) -> Iterable[Case]:
        """The puzzle with more of its solution filled in."""
        puzzle = case["puzzle"]
        solution = "twin" not in case and self.solve(puzzle)
        for size in (27, 9, 1) if solution else ():
            for at in range(0, 81, size):
                fuller = puzzle[:at] + str(solution)[at : at + size] + puzzle[at + size :]
                if fuller != puzzle:
                    yield {"puzzle": fuller}

    def probes(self) -> Sequence[Case]:
        return sudoku_cases.SOLVE_PROBES

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return sudoku_models.solvers()

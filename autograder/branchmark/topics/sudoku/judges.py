"""Judges the parts of a Sudoku solver."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any

from branchmark.judging.base import Judge
from branchmark.topics.sudoku import generators, mistakes
from branchmark.topics.sudoku.rules import needs_a_guess, packed_tables
from searchlab.checking.second_calls import BEFORE
from searchlab.problems.sudoku import BLANKS, Marks, pencil_marks
from searchlab.topics.sudoku.branching_check import NextStatesCheck
from searchlab.topics.sudoku.cases import EntryCase, PuzzleCase
from searchlab.topics.sudoku.entry_check import EntryCheck, perform
from searchlab.topics.sudoku.place_check import PlaceCheck
from searchlab.topics.sudoku.solve_check import SolveCheck


@dataclass(frozen=True)
class EntryJudge(Judge):
    """The class must behave as `model` does."""

    id = "EntryJudge"
    checked_by = EntryCheck

    model: Callable[..., Any]

    def key(self, case: EntryCase) -> Any:
        return SimpleNamespace(facts=cache(lambda: perform(self.model, case)))

    def smaller(self, case: EntryCase) -> Iterable[EntryCase]:
        statements = case["statements"]
        for index in reversed(range(len(statements))):
            rest = statements[:index] + statements[index + 1 :]
            made = {name for name, method, _ in rest if method in ("new", "copy")}
            if rest and all((of if how == "copy" else name) in made for name, how, of in rest):
                yield {"statements": rest}

    def probes(self) -> Sequence[EntryCase]:
        return generators.ENTRY_PROBES


class PlaceJudge(Judge):
    id = "PlaceJudge"
    form = "board"
    read_case = staticmethod(generators.read_puzzle)

    @property
    def check(self) -> PlaceCheck:
        return PlaceCheck(self.function, packed_tables())

    def smaller(self, case: PuzzleCase) -> Iterable[PuzzleCase]:
        """The same move, with fewer clues."""
        puzzle = case["puzzle"]
        for size in (81, 9, 1):
            for at in range(0, 81, size):
                if puzzle[at : at + size].strip(BLANKS):
                    yield case | {"puzzle": puzzle[:at] + "." * size + puzzle[at + size :]}

    def probes(self) -> Sequence[PuzzleCase]:
        return generators.PLACE_PROBES

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return mistakes.placings()


def choices(marks: Marks, constrained: bool) -> list[int]:
    """The first open square, or all the open squares that have the fewest values."""
    sizes = {square: len(mark) for square, mark in enumerate(marks) if isinstance(mark, str)}
    fewest = min(sizes.values(), default=0)
    return [s for s in sizes if sizes[s] == fewest] if constrained else list(sizes)[:1]


@dataclass(frozen=True)
class NextStatesJudge(Judge):
    id = "NextStatesJudge"
    form = "board"
    read_case = staticmethod(generators.read_puzzle)
    constrained: bool = False

    @property
    def check(self) -> NextStatesCheck:
        return NextStatesCheck(self.function, packed_tables(), self.constrained)

    def key(self, case: PuzzleCase) -> Any:
        marks = pencil_marks(case["puzzle"])
        return SimpleNamespace(choices=lambda: choices(marks, self.constrained))

    def smaller(self, case: PuzzleCase) -> Iterable[PuzzleCase]:
        """Boards with fewer open entries."""
        puzzle, marks = case["puzzle"], pencil_marks(case["puzzle"])
        yield from (case | p for p in self.probes() if p["puzzle"].count(".") < puzzle.count("."))
        for square in sorted(range(81), key=lambda square: len(str(marks[square]))):
            if isinstance(mark := marks[square], str) and mark:
                yield case | {"puzzle": generators.with_clue(puzzle, square, mark[0])}

    def probes(self) -> Sequence[PuzzleCase]:
        return generators.BOARD_PROBES


@dataclass(frozen=True)
class SolveJudge(Judge):
    """`solve` is the staff's, and says which puzzles have a solution."""

    id = "SolveJudge"
    checked_by = SolveCheck
    form = "board"
    read_case = staticmethod(generators.read_puzzle)

    solve: Callable[[str], str | None]

    def key(self, case: PuzzleCase) -> Any:
        return SimpleNamespace(
            solvable=cache(lambda: self.solve(case["puzzle"]) is not None),
            needs_a_guess=lambda: needs_a_guess(case["puzzle"]),
        )

    def smaller(self, case: PuzzleCase) -> Iterable[PuzzleCase]:
        """The puzzle with more of its solution filled in."""
        puzzle = case["puzzle"]
        solution = not {"twin", BEFORE} & case.keys() and self.solve(puzzle)
        for size in (27, 9, 1) if solution else ():
            for at in range(0, 81, size):
                fuller = puzzle[:at] + str(solution)[at : at + size] + puzzle[at + size :]
                if fuller != puzzle:
                    yield {"puzzle": fuller}

    def probes(self) -> Sequence[PuzzleCase]:
        return generators.SOLVE_PROBES

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return mistakes.solvers()

    def rules_out(self, case: PuzzleCase) -> list[str]:
        """A search that had to be stopped is named by its run, and the model is dear to stop."""
        return ["keeps_going_after_success"] if "twin" in case else []

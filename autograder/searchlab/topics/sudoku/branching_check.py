"""Checks a next-state function: it must try each value of one entry, and choose that entry well."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import wraps
from itertools import islice
from typing import Any, NamedTuple, Protocol

from searchlab.checking.base import ANSWER, EFFICIENCY, UNNAMED, Finding, Findings, Technique
from searchlab.checking.naming import Evidence
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner
from searchlab.problems.sudoku import Marks, draw_marks, pencil_marks
from searchlab.text import count, listing, show
from searchlab.topics.sudoku.boards import (
    MoveCheck,
    Picture,
    differences,
    is_marks,
    on_board,
    read_board,
    tell_square,
)
from searchlab.topics.sudoku.cases import PuzzleCase
from searchlab.topics.sudoku.tables import Tables, tell_mark

# More than any entry has values.
_MOST_BOARDS = 12
# What next states earn that try the values of one entry, but with this kind of flaw.
_CREDITS = {"": 0.5, "lost": 0.5, "extra": 0.5, "marks": 0.4, "different": 0.25}
# A choice among as few as one in this many entries is not put down to luck.
_LONG_ODDS = 20
CHANGED = "changed"


class BranchingKey(Protocol):
    def choices(self) -> list[int]:
        """The squares that the function may choose."""


class Branching(NamedTuple):
    """The entry that some next states fill, and their digits; or what is wrong with them."""

    square: int | None = None
    digits: tuple[int, ...] = ()
    flaw: str = ""
    # The kind of flaw, which does not depend on the tie-break.
    kind: str = ""


def expand(function: Any, marks: Marks, tables: Tables) -> Any:
    """The next states as marks, or a description of what came in their place."""

    def attempt(board: Any, place: Any) -> list[Any] | str:
        boards = function(board, place)
        if not isinstance(boards, (list, tuple, Iterator)) or is_marks(read_board(boards)):
            return "one board" if isinstance(boards, (list, tuple)) else show(boards)
        return [read_board(child) for child in list(islice(boards, _MOST_BOARDS))]

    return on_board(function, marks, tables, attempt)


def drive(function: Any, payload: Any, ask: Ask) -> Any:
    puzzle, tables = payload
    return expand(function, pencil_marks(puzzle), Tables(*tables))


def drive_sparing(function: Any, payload: Any, ask: Ask) -> Any:
    """Like `drive`, but it also looks at the board afterwards."""
    puzzle, tables = payload
    marks, given = pencil_marks(puzzle), []

    @wraps(function)
    def watched(board: Any, place: Any) -> Any:
        given.append(board)
        return function(board, place)

    boards = expand(watched, marks, Tables(*tables))
    return boards if read_board(given[-1]) == marks else CHANGED


def serve(function: Any, payload: Any, ask: Ask) -> None:
    """Expands each board that the grader's search sends, until it sends none."""
    marks, tables = payload
    while marks:
        marks = ask("expand", expand(function, marks, Tables(*tables)))


def read_branching(marks: Marks, boards: Any, tables: Tables) -> Branching:
    if type(boards) is not list or not all(map(is_marks, boards)):
        odd = next(b for b in boards if not is_marks(b)) if type(boards) is list else boards
        got = f"{'a list that holds ' * (type(boards) is list)}{str(odd)[:200]}"
        return Branching(flaw=f"It must return a list of boards, but returned {got}.", kind="shape")
    open_squares = [square for square in range(81) if isinstance(marks[square], str)]
    if not boards:
        return Branching()
    filled = [[s for s in open_squares if isinstance(board[s], int)] for board in boards]
    if not all(filled):
        return Branching(flaw="One of its boards fills no open entry.", kind="none filled")
    if any(len(squares) > 1 for squares in filled):
        return Branching(flaw="One of its boards fills several entries.", kind="several filled")
    square, *others = sorted({squares[0] for squares in filled})
    if others:
        flaw = f"Its boards fill different entries: {tell_square(square)} in one, and"
        return Branching(square, (), f"{flaw} {tell_square(others[0])} in another.", "different")
    digits = tuple(sorted(board[square] for board in boards))
    return Branching(square, digits, *_flaw_in(marks, square, boards, tables))


def _flaw_in(marks: Marks, square: int, boards: list[Marks], tables: Tables) -> tuple[str, str]:
    entry = f"The entry at {tell_square(square)} is {tell_mark(marks[square])}"
    children = {d: tables.replay(marks, square, d) for d in map(int, str(marks[square]))}
    digits = [int(board[square]) for board in boards]
    if len(set(digits)) < len(digits) or not set(digits) <= set(children):
        return f"{entry}, but the boards put {listing([*map(str, digits)])} there.", "extra"
    for digit, board in zip(digits, boards):
        if board != children[digit]:
            wrong = differences(children[digit], board)[0]
            right, got = tell_mark(children[digit][wrong]), tell_mark(board[wrong])
            flaw = f"With {digit} at {tell_square(square)}, {tell_square(wrong)} should be {right}."
            return f"{flaw} In your board it is {got}.", "marks"
    # A dead end may be left out.
    lost = [str(d) for d, child in children.items() if d not in digits and "" not in child]
    return (
        (f"{entry}, but no board puts {listing(lost, 'or')} there.", "lost") if lost else ("", "")
    )


def _sizes(marks: Marks) -> dict[int, int]:
    """How many values each open entry has."""
    return {square: len(mark) for square, mark in enumerate(marks) if isinstance(mark, str)}


def _is_dead_end(marks: Marks, square: int, tables: Tables) -> bool:
    return all("" in tables.replay(marks, square, int(digit)) for digit in str(marks[square]))


@dataclass(frozen=True)
class NextStatesCheck(MoveCheck):

    # Whether the entry must be one with the fewest values. Otherwise it is the first.
    constrained: bool = False

    def run(self, student: Runner, case: PuzzleCase) -> Run:
        payload = [case["puzzle"], [*self.tables]]
        driver = "drive_sparing" if case.get("spares_board") else "drive"
        return student.run(Call(self.function, payload, f"{__name__}:{driver}"))

    def compare(self, case: PuzzleCase, run: Run, key: BranchingKey) -> Findings:
        if run.value == CHANGED:
            problem = f"`{self.function}` changed the board that it was given."
            return {ANSWER: Finding(f"{problem} Only the new boards may differ.", mistake=UNNAMED)}
        marks = pencil_marks(case["puzzle"])
        return self.assess(marks, read_branching(marks, run.value, self.tables), key.choices())

    def branchings(self, case: PuzzleCase, run: Run) -> list[tuple[Marks, Branching]]:
        """Each board that the run expanded, with what came of it."""
        marks = pencil_marks(case["puzzle"])
        return [(marks, read_branching(marks, run.value, self.tables))]

    def credit(self, case: PuzzleCase, run: Run, key: Any, aspect: str) -> float:
        """For the choice of entry, it is the branches needed over the branches made."""
        expanded = self.branchings(case, run)
        if aspect == EFFICIENCY:
            sizes = [(_sizes(marks), b.square) for marks, b in expanded if b.square is not None]
            shares = [min(own.values()) / own[square] for own, square in sizes]
            return sum(shares) / max(1, len(shares))
        tried = [branching for _, branching in expanded[-1:] if branching.square is not None]
        return _CREDITS.get(tried[0].kind, 0.0) if tried else 0.0

    def technique(self, case: PuzzleCase, run: Run, key: Any, found: Findings) -> Technique | None:
        """Each of the two questions has the other's answer for its likeliest stand-in."""
        marks, branching = (self.branchings(case, run) or [([], Branching())])[0]
        sizes = _sizes(marks)
        if branching.kind == "none filled" and all(sizes.values()):
            return Technique.GUESSED
        if branching.square is None or len(sizes) < 2:
            return None
        own, is_first = sizes[branching.square], branching.square == min(sizes)
        is_fewest = own == min(sizes.values())
        if is_first and is_fewest:
            return None
        if not self.constrained:
            return Technique.ABSENT if is_fewest else Technique.SHOWN
        # Code that overlooks single values, or seeks the most, still goes by the counts.
        counts = [size for size in sizes.values() if size > 1 or own == 1]
        rank = min(sum(size <= own for size in counts), sum(size >= own for size in counts))
        if not is_first and rank * _LONG_ODDS <= len(sizes):
            return Technique.SHOWN
        return None if is_fewest else Technique.ABSENT

    def assess(self, marks: Marks, branching: Branching, choices: Collection[int]) -> Findings:
        def tell(square: int) -> str:
            return f"{tell_square(square)}, which has {count(len(str(marks[square])), 'value')}"

        wrong = f"`{self.function}` gave the wrong next states."
        if branching.flaw:
            return {ANSWER: Finding(f"{wrong} {branching.flaw}")}
        if branching.square is None:
            if not choices or any(_is_dead_end(marks, square, self.tables) for square in choices):
                return {}
            expected = f"a board for each value of {tell(min(choices))}"
            return {ANSWER: Finding(wrong, expected, "no boards")}
        if branching.square in choices:
            return {}
        rule = "an entry with the fewest values" if self.constrained else "the first open entry"
        best = tell(min(choices)) + (", or an entry that ties with it" if len(choices) > 1 else "")
        finding = Finding(f"`{self.function}` did not choose {rule}.", best, tell(branching.square))
        return {EFFICIENCY if self.constrained else ANSWER: finding}

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        from searchlab.topics.sudoku.naming.branching import name_branching

        return name_branching(evidence, self, evidence.case["puzzle"])

    def draw(self, case: PuzzleCase, run: Run, key: Any) -> str:
        return self.draw_picture(self.pictures(case, run)[0])

    def draw_picture(self, picture: Picture) -> str:
        puzzle = "".join(str(mark) if isinstance(mark, int) else "." for mark in picture.marks)
        starred = [] if picture.chosen is None else [picture.chosen]
        return (
            f"board = make_board({puzzle!r}, SudokuEntry)\n{self.function}(board, place)\n\n"
            f"Open entries show their values in brackets.{' You chose *.' * len(starred)}\n"
            + draw_marks(picture.marks, starred)
        )

    def pictures(self, case: PuzzleCase, run: Run) -> list[Picture]:
        marks = pencil_marks(case["puzzle"])
        branching = Branching() if run.fault else read_branching(marks, run.value, self.tables)
        return [picture_of(marks, branching)]

    def behaviour(self, case: PuzzleCase, run: Run) -> Any:
        """Leaves out how a tie was broken."""
        marks = pencil_marks(case["puzzle"])
        square, _, _, kind = read_branching(marks, run.value, self.tables)
        if kind or square is None:
            return kind
        return len(str(marks[square])) if self.constrained else square


def picture_of(marks: Marks, branching: Branching) -> Picture:
    if branching.flaw or branching.square is None:
        return Picture(marks, branching.flaw or "No next states.", branching.square)
    digits = listing([*map(str, branching.digits)])
    return Picture(marks, f"Tries {digits} at {tell_square(branching.square)}.", branching.square)

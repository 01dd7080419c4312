"""Python that rebuilds a case of Sudoku."""

from __future__ import annotations

from typing import Any

from searchlab.checking.base import Check
from searchlab.checking.snippets import Snippet, Writer
from searchlab.checking.spelling import Code, call
from searchlab.checking.tally import Failure
from searchlab.topics.sudoku.branching_check import NextStatesCheck
from searchlab.topics.sudoku.entry_check import EntryCheck
from searchlab.topics.sudoku.place_check import PlaceCheck
from searchlab.topics.sudoku.solve_check import TWIN_FACTOR, SolveCheck

_DRAWING = ("from searchlab.problems.sudoku import draw_board, make_board",)
_HAS_CHANGED = "print('The given board has changed:', draw_board(board) != before)"


def _entry(check: EntryCheck, failure: Failure, key: Any) -> Snippet:
    """The statements that the failure shows. A `fix` that is refused does not end them."""
    lines = []
    for statement in map(str.strip, check.draw(failure.case, failure.run, key).split("\n")):
        if ".fix(" in statement:
            lines += ["try:", f"    {statement}", "except ValueError:"]
            lines.append(f"    print({f'{statement} raises ValueError'!r})")
        else:
            lines.append(statement)
    made = [name for name, _, _ in failure.case["statements"]]
    names = [name for name in dict.fromkeys(made) if any(s.startswith(f"{name} =") for s in lines)]
    return Snippet(
        lines + [f"print('{n}:', {n}.values(), 'fixed:', {n}.is_fixed())" for n in names]
    )


def _on_board(puzzle: str, lines: list[str], helpers: tuple[str, ...]) -> Snippet:
    note = f"# These lines use your own {' and '.join(helpers)}, where the test uses ours."
    made = [note, f"puzzle = {puzzle!r}", "board = make_board(puzzle, SudokuEntry)"]
    return Snippet([*made, *lines], _DRAWING, helpers, is_exact=False)


def _place(check: Check, failure: Failure, key: Any) -> Snippet:
    lines = [
        "before = draw_board(board)",
        f"print(draw_board({call(check.function, Code('board'), *failure.case['move'])}))",
        _HAS_CHANGED,
    ]
    return _on_board(failure.case["puzzle"], lines, ("SudokuEntry",))


def next_states(function: str, puzzle: str) -> Snippet:
    lines = [
        f"for child in {function}(board, place):",
        "    print(draw_board(child), end='\\n\\n')",
    ]
    return _on_board(puzzle, lines, ("SudokuEntry", "place"))


def _next_states(check: Check, failure: Failure, key: Any) -> Snippet:
    snippet = next_states(check.function, failure.case["puzzle"])
    if failure.case.get("spares_board"):
        snippet.lines.insert(-2, "before = draw_board(board)")
        snippet.lines.append(_HAS_CHANGED)
    return snippet


def _solve(check: Check, failure: Failure, key: Any) -> Snippet:
    """Where the failure is that it went on for too long, the lines count the work."""
    case, function = failure.case, check.function
    if "twin" not in case or not isinstance(failure.run.value, dict):
        return Snippet([f"puzzle = {case['puzzle']!r}", f"print(repr({function}(puzzle)))"])
    lines = [
        f"one = {case['twin']!r}",
        f"many = {case['puzzle']!r}",
        f"usual = lines_run(lambda: {function}(one), 10**9)",
        f"work = lines_run(lambda: {function}(many), {TWIN_FACTOR} * usual)",
        "print('Lines run with one solution:', usual, 'With many, at least:', work)",
    ]
    return Snippet(lines, ("from searchlab.harness.metering import lines_run",))


SNIPPETS: dict[type, Writer] = {
    EntryCheck: _entry,
    PlaceCheck: _place,
    NextStatesCheck: _next_states,
    SolveCheck: _solve,
}

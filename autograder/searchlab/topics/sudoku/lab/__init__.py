"""A Sudoku to fill in. The student's functions make every board, and the lab only stacks them."""

from __future__ import annotations

from itertools import islice
from typing import Any

from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Runner
from searchlab.kit.own_code import CodeFailed
from searchlab.lab.activities import Playground, Trial
from searchlab.lab.referee import LoadedCode, duration
from searchlab.match import Clock
from searchlab.problems.sudoku import Marks, make_board, mark_of, pencil_marks
from searchlab.topics.sudoku.boards import tell_square
from searchlab.topics.sudoku.solve_check import clash_in, flaw_in

MOST_BOARDS = 1500
TIME_FACTOR = 4


def _marks(board: Any) -> Marks:
    return [mark_of(entry) for row in board for entry in row]


def _spelt(marks: Marks) -> str:
    """A fixed entry is its digit, and an open one is a dot and its values."""
    return " ".join(str(mark) if isinstance(mark, int) else f".{mark}" for mark in marks)


def drive_solver(solve: Any, puzzle: str, ask: Ask) -> tuple[Any, float]:
    clock = Clock(0)
    return solve(puzzle), -clock.remaining()


def drive_next_states(next_states: Any, payload: list[str], ask: Ask) -> str | None:
    """Tells each board that it visits, and how many next states that has."""
    own = LoadedCode(payload[0])
    try:
        waiting, place = [make_board(payload[1], own.find("SudokuEntry"))], own.find("place")
    except CodeFailed as error:
        return str(error)
    while waiting:
        marks = _marks(board := waiting.pop())
        is_full = all(isinstance(mark, int) for mark in marks)
        children = [] if is_full else list(islice(next_states(board, place), 10))
        after = _marks(children[0]) if children else marks
        chosen = [at for at in range(81) if type(marks[at]) is not type(after[at])]
        ask("visit", [_spelt(marks), len(children), chosen[:1]], False)
        if is_full:
            break
        waiting += reversed(children)
    return None


def _caption(board: str, children: int, chosen: list[int]) -> str:
    if children and chosen:
        tries = "its one value" if children == 1 else f"{children} values"
        return f"try {tries} at {tell_square(chosen[0])}"
    return "a full board" if "." not in board else "next states" if children else "a dead end"


class Sudoku(Playground):
    """A drawing has the `boards` from step 0 on, the square `chosen` on each, and `wrong` ones."""

    title, script, files = "Sudoku", "sudoku", ("sudoku.js", "sudoku.css")
    about = "Choose a square and type a clue. Next states are followed depth first."
    functions = ("most_constrained_states", "first_open_states", "solve")

    def run(self, student: Runner, function: str, problem: Any) -> Trial:
        opening = _spelt(pencil_marks(problem))
        if function == "solve":
            return self._solve(student, problem, opening)
        if clash := clash_in(problem):
            raise ValueError(f"The clues clash: {clash.text}. Only `solve` must cope with that.")
        payload, nodes = [self.kit.assignment, problem], MOST_BOARDS / self.kit.limits.nodes
        call = Call(function, payload, f"{__name__}:drive_next_states", TIME_FACTOR, nodes)
        run = student.run(call, lambda *_: None)
        if run.value:
            return Trial(run, run.value, flawed=True)
        visits = [step.subject for step in run.steps[:MOST_BOARDS]]
        boards = [opening, *(board for board, _, _ in visits)]
        drawing = {
            "boards": boards,
            "chosen": [[], *(chosen for _, _, chosen in visits)],
            "dead": [not children and "." in board for board, children, _ in visits],
            "wrong": [],
        }
        summary, flaw = "Every branch came to a dead end.", None
        if "." not in boards[-1]:
            flaw = flaw_in(problem, boards[-1].replace(" ", ""))
            summary = f"The full board is wrong: {flaw.text}." if flaw else "It reaches a solution."
            drawing["wrong"] = list(flaw.squares) if flaw else []
        steps = [_caption(*visit) for visit in visits]
        return Trial(run, summary, bool(flaw), {}, steps, drawing)

    def _solve(self, student: Runner, puzzle: str, opening: str) -> Trial:
        run = student.run(Call("solve", puzzle, f"{__name__}:drive_solver", TIME_FACTOR))
        python = f"from {self.kit.assignment} import solve\n\nprint(solve({puzzle!r}))"
        if run.fault:
            return Trial(run, python=python)
        answer, seconds = run.value
        flaw = None if answer is None else flaw_in(puzzle, answer)
        if answer is None:
            summary = "It returned None: it finds no solution."
        else:
            summary = f"That is no solution: {flaw.text}." if flaw else "That is a solution."
        is_grid = isinstance(answer, str) and len(answer) == 81
        board = " ".join(answer.replace(" ", ".")) if is_grid else opening
        drawing = {"boards": [board], "chosen": [[]], "wrong": flaw.squares if flaw else []}
        return Trial(run, summary, bool(flaw), {"Time": duration(seconds)}, (), drawing, python)


ACTIVITIES = [Sudoku]

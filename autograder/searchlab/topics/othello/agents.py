"""Who can play: a student's function in its worker, or a simple rule."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from math import inf
from typing import Any

from searchlab.checking.base import is_number
from searchlab.checking.effort import counted, lines_of
from searchlab.games.othello import OthelloBoard
from searchlab.harness.runs import Call, Cause, Fault, Limits, Run, Runner
from searchlab.harness.student import Student
from searchlab.protocols import MAX
from searchlab.text import place, show
from searchlab.topics.othello.referee import CRASH, GAME, TIMEOUT, Offence

FUNCTION = "choose_move"
# In one game, an agent's overruns may add up to this. It absorbs a pause to collect garbage.
GRACE_SECONDS = 0.05
LONGEST_CLOCK = 600
_DRIVERS = f"{__package__}.driver"
_COUNTING_DRIVER = f"{__package__}.counting_driver:drive_counted_move"

# What a move is worth to the player who makes it.
Rule = Callable[[OthelloBoard, str], float]


class RuleAgent:
    """Plays the move that its rule rates highest, and breaks ties at random."""

    def __init__(self, rule: Rule) -> None:
        self._rule = rule
        self._random = random.Random(0)

    def begin(self, seed: str) -> None:
        self._random.seed(seed)

    def move(self, state: OthelloBoard) -> str:
        moves = GAME.actions(state)
        self._random.shuffle(moves)
        return max(moves, key=lambda move: self._rule(state, move))


RULES: dict[str, Rule] = {
    "random": lambda state, move: 0,
    "greedy": lambda state, move: GAME.succ(state, move).discs(state.turn),
}


def offence_of(fault: Fault) -> Offence:
    where = f" At {place(fault.where)}: {fault.source}" if fault.where else ""
    kind = TIMEOUT if fault.cause is Cause.SLOW else CRASH
    return Offence(kind, f"{fault.message.rstrip('.')}.{where}", fault=fault)


def evaluation_call(function: str, states: Sequence[OthelloBoard]) -> Call:
    """Returns a list: the function's value for each state."""
    return Call(function, list(map(list, states)), f"{_DRIVERS}:drive_evaluation")


def evaluation_problem(values: Any, wanted: int) -> str | None:
    """Why these are not the numbers that `evaluation_call` should give, if they are not."""
    listed = values if type(values) is list and len(values) == wanted else [None]
    strange = [value for value in listed if not (is_number(value) and abs(value) < inf)]
    return f"returned {show(strange[0])}, which is not a finite number." if strange else None


class EvaluatingAgent:
    """Looks one move ahead with a student's evaluation function. It has no clock."""

    def __init__(self, runner: Runner, function: str = "evaluate") -> None:
        self._runner, self._function = runner, function
        self._values: dict[str, float] = {}
        self._chooser = RuleAgent(lambda state, move: self._values[move])

    def begin(self, seed: str) -> None:
        self._chooser.begin(seed)

    def move(self, state: OthelloBoard) -> str:
        after = {move: GAME.succ(state, move) for move in GAME.actions(state)}
        open_games = {move: child for move, child in after.items() if not GAME.is_end(child)}
        run = self._runner.run(evaluation_call(self._function, list(open_games.values())))
        if run.fault:
            raise offence_of(run.fault)
        if problem := evaluation_problem(run.value, len(open_games)):
            raise Offence(CRASH, f"`{self._function}` {problem}")
        values = dict(zip(open_games, run.value))
        for move in after.keys() - open_games.keys():
            lead = GAME.utility(after[move])
            values[move] = lead and lead * inf
        sign = 1 if state.turn == MAX else -1
        self._values = {move: sign * value for move, value in values.items()}
        return self._chooser.move(state)


class StudentAgent:
    """`choose_move` on a clock. Its worker is timed from outside, and frozen between its moves.

    A move that overruns by `patience` is ended. A lesser overrun is measured, and so explained.
    """

    def __init__(
        self, runner: Runner, seconds: float, function: str = FUNCTION, patience: float = 0.3
    ) -> None:
        self._runner, self._function = runner, function
        self.seconds, self._patience = seconds, patience
        # Any other runner holds the staff's own code, whose report of its time is believed.
        self._student = runner if isinstance(runner, Student) else None
        self._call_seconds = getattr(runner, "limits", Limits()).call_seconds
        self._seed, self._grace, self._charged_to = "", GRACE_SECONDS, 0.0
        self.longest_move = 0.0
        self.printed = ""
        # With `counts_lines`, how many of its own the last move ran.
        self.counts_lines, self.lines = False, inf

    def begin(self, seed: str, fresh: bool = True) -> None:
        """Loads the file, again if `fresh`. That is limited by `load_seconds`, not by the clock."""
        self._seed, self._grace = seed, GRACE_SECONDS
        if self._student:
            # Timeouts in earlier games have been paid for.
            self._student.forgive()
        self._call(Call(self._function, bool(self._student), f"{_DRIVERS}:warm_up", fresh=fresh))

    def move(self, state: OthelloBoard) -> Any:
        payload = [list(state), self.seconds, self._seed]
        factor = (self.seconds + self._patience) / self._call_seconds
        driver = _COUNTING_DRIVER if self.counts_lines else f"{_DRIVERS}:drive_move"
        run, measured = self._call(Call(self._function, payload, driver, factor))
        run = counted(run)
        self.lines = lines_of(run)
        if type(run.value) is not tuple or len(run.value) != 3 or not is_number(run.value[2]):
            raise Offence(CRASH, "It gave no answer that the referee could read.")
        move, last_reading, reported = run.value
        used = measured if self._student else reported
        self.longest_move = max(self.longest_move, used)
        self._grace -= max(used - self.seconds, 0)
        if self._grace < 0:
            raise self._overrun(used, last_reading)
        return move

    def _call(self, call: Call) -> tuple[Run, float]:
        """The run, and all the CPU time that the worker has used since the one before."""
        run, before = self._runner.run(call), self._charged_to
        self.printed = run.printed
        if self._student:
            self._student.pause()
            self._charged_to = self._student.cpu_seconds()
        if run.fault and run.fault.cause is Cause.SLOW:
            self.longest_move = max(self.longest_move, self._charged_to - before)
            message = f"It had {self.seconds:g} seconds, and was stopped well after they ran out."
            raise offence_of(run.fault._replace(message=message))
        if run.fault:
            raise offence_of(run.fault)
        return run, self._charged_to - before

    def _overrun(self, used: float, last_reading: Any) -> Offence:
        reason = f"It used {used:.3f} seconds of CPU time, and had {self.seconds:g}."
        if used - self.seconds <= GRACE_SECONDS:
            return Offence(TIMEOUT, f"{reason} Earlier overruns had used up the game's grace.")
        if last_reading is None:
            return Offence(TIMEOUT, f"{reason} It never read the clock.", "ignores_the_clock")
        if is_number(last_reading) and last_reading > 0:
            reason += f" When it last read the clock, {last_reading:.3f} were left."
            return Offence(TIMEOUT, reason, "clock_read_too_rarely")
        return Offence(TIMEOUT, reason)

"""The clock that an agent is given, and the drivers that call the agent in its worker."""

from __future__ import annotations

import gc
from time import process_time, thread_time
from typing import TYPE_CHECKING, Any

from searchlab.games.othello import BITS, Othello, OthelloBoard, flips

if TYPE_CHECKING:
    from searchlab.harness.drivers import Ask


def _now() -> float:
    # While a CPU limit is set, Linux moves the process's clock in ticks, unless a thread's is read.
    thread_time()
    return process_time()


class Clock:
    """Counts down one move's CPU time. Waiting for a busy computer costs nothing."""

    def __init__(self, seconds: float) -> None:
        self._deadline = _now() + seconds
        # What `remaining` last returned, which helps to explain an overrun.
        self.last_reading: float | None = None

    def remaining(self) -> float:
        """The CPU seconds left for this move. It is negative once they have run out."""
        self.last_reading = left = self._deadline - _now()
        return left


def warm_up(function: Any, in_worker: bool, ask: Ask) -> None:
    """Does what no move should be charged for."""
    for bit in BITS.values():
        flips(0, 0, bit)
    if in_worker:
        # The last game's garbage goes now, and tables made while loading are not scanned again.
        gc.unfreeze()
        gc.collect()
        gc.freeze()


def drive_move(choose_move: Any, payload: Any, ask: Ask) -> Any:
    """The payload's seed is not used here, but it changes how the worker seeds `random`."""
    board, seconds, _seed = payload
    clock = Clock(seconds)
    move = choose_move(Othello(), OthelloBoard(*board), clock)
    last_reading = clock.last_reading
    return move, last_reading, seconds - clock.remaining()


def drive_evaluation(evaluate: Any, boards: Any, ask: Ask) -> Any:
    return [evaluate(OthelloBoard(*board)) for board in boards]

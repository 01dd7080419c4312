"""Calls an agent, and its evaluation function, in its worker."""

from __future__ import annotations

import gc
from typing import Any

from searchlab.games.othello import BITS, Othello, OthelloBoard, flips
from searchlab.harness.drivers import Ask
from searchlab.match import Clock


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

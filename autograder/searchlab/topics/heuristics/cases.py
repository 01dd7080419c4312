"""What a case of a heuristic holds."""

from __future__ import annotations

from typing import Any, TypedDict

from searchlab.checking.examples import ExampleCase


class CrossingCase(ExampleCase):
    """The arguments are a state and the seats. `party` is all the foxes and all the chickens."""

    party: tuple[int, int]


class SpaceCase(TypedDict, total=False):
    """One of these names every state to ask about."""

    # The 8-puzzle, within this many moves of the goal. None is all of it.
    radius: int | None
    # The width, the height and the goal.
    grid: list[Any]
    # The foxes, the chickens and the seats.
    river: list[int]
    # Whether the goal itself is left to a test of its own.
    skips_goal: bool


class TierCase(TypedDict):
    # The most that A* may need on average, if there is a limit.
    expansions: float | None


class AverageCase(TierCase):
    """For the kit, which has no A*: the least that the estimates may average."""

    average: float

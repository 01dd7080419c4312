"""Glimmerdeep: four search problems, two heuristics and a quick collector.

A state is whatever you choose, so long as it can be hashed. README.md has the rules.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

from glimmer import Maze, Square

State: TypeAlias = Any
# (direction, next state, cost)
Move: TypeAlias = tuple[str, State, float]


class LiftProblem:
    """Reach the lift."""

    def __init__(self, maze: Maze) -> None:
        raise NotImplementedError

    def start(self) -> State:
        """The state before the first move."""
        raise NotImplementedError

    def is_goal(self, state: State) -> bool:
        """Whether the job is done."""
        raise NotImplementedError

    def successors(self, state: State) -> Iterable[Move]:
        """A (direction, next state, cost) for each legal move."""
        raise NotImplementedError


class DoorProblem:
    """Reach the lift, in a maze with keys and doors."""

    def __init__(self, maze: Maze) -> None:
        raise NotImplementedError

    def start(self) -> State:
        raise NotImplementedError

    def is_goal(self, state: State) -> bool:
        raise NotImplementedError

    def successors(self, state: State) -> Iterable[Move]:
        raise NotImplementedError


class LampProblem:
    """Light every lamp, then reach the lift."""

    def __init__(self, maze: Maze) -> None:
        raise NotImplementedError

    def start(self) -> State:
        raise NotImplementedError

    def is_goal(self, state: State) -> bool:
        raise NotImplementedError

    def successors(self, state: State) -> Iterable[Move]:
        raise NotImplementedError


class GemProblem:
    """Collect every gem, in a maze with keys and doors. The robot may end anywhere."""

    def __init__(self, maze: Maze) -> None:
        raise NotImplementedError

    def start(self) -> State:
        raise NotImplementedError

    def is_goal(self, state: State) -> bool:
        raise NotImplementedError

    def successors(self, state: State) -> Iterable[Move]:
        raise NotImplementedError


def lamp_heuristic(state: State, problem: LampProblem) -> float:
    """A consistent estimate of the cost of finishing, from a state of your `LampProblem`."""
    raise NotImplementedError


def gem_heuristic(state: State, problem: GemProblem) -> float:
    """A consistent estimate of the cost of finishing, from a state of your `GemProblem`."""
    raise NotImplementedError


def collect_gems(maze: Maze) -> list[str] | None:
    """The directions of a cheap route that collects every gem, or None if there is no route."""
    raise NotImplementedError

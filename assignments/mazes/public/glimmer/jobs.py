"""The robot's four jobs, and the cases that set them."""

from __future__ import annotations

from typing import NamedTuple, TypedDict

from glimmer.maze import DOORS, GEM, KEYS, LAMP, LIFT, Maze


class Job(NamedTuple):
    # The student's class for it.
    problem: str
    # What its mazes may hold, beside rock, floor, rubble and the robot.
    marks: str
    aim: str


JOBS = {
    "lift": Job("LiftProblem", LIFT, "reach the lift"),
    "doors": Job("DoorProblem", LIFT + KEYS + DOORS, "reach the lift"),
    "lamps": Job("LampProblem", LIFT + LAMP, "light every lamp, then reach the lift"),
    "gems": Job("GemProblem", GEM + KEYS + DOORS, "collect every gem"),
}


class _Level(TypedDict):
    maze: str


class Level(_Level, total=False):
    """A case."""

    start: list[int]
    # A maze that the same code meets first. With None it meets none, in a newly loaded file.
    earlier: str | None
    # For a problem: how many states to list, and a route to follow if they do not run out.
    listed: int
    guide: list[str]
    # For a heuristic's tier: its expansions, in hundredths of those with no heuristic.
    percent: int
    # For the collector's tier: the most that its route may cost.
    par: int


def maze_of(case: Level) -> Maze:
    start = case.get("start")
    return Maze(case["maze"], (start[0], start[1]) if start else None)


def name_of(case: Level) -> str:
    return f"{case['maze']} {case.get('start', '')}".strip()

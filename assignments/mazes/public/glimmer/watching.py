"""The lab's driver: what a search of the student's own states does in a maze that they drew."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from functools import cache
from math import ceil, inf
from typing import Any

from glimmer.estimates import NoNumber, as_number, class_beside
from glimmer.flooding import Answer, Flood
from glimmer.jobs import maze_of
from glimmer.maze import Square, moved
from glimmer.spaces import Misshapen, Space

MOST_STATES, MOST_FRAMES = 15_000, 60


def watch(function: Any, case: Any, ask: Any) -> dict[str, Any]:
    """`function` is a problem, or a heuristic for the problem that the case names."""
    maze, is_heuristic = maze_of(case), bool(case["problem"])
    try:
        kind = class_beside(function, case["problem"]) if is_heuristic else function
    except NameError:
        # A driver that fails before it calls the student's code is taken to be broken itself.
        with suppress(Exception):
            function(None, None)
        raise
    problem = kind(maze)
    space, squares = Space(problem), {0: maze.start}

    def answer(number: int) -> Answer:
        is_goal, moves = space.answer(number)
        for way, to, cost in moves:
            if cost <= 0:
                raise Misshapen(f"a cost of {cost:g}")
            squares.setdefault(to, moved(squares[number], way))
        return is_goal, moves

    @cache
    def estimate(number: int) -> float:
        return as_number(function(space.states[number], problem)) if is_heuristic else 0

    try:
        flood = Flood(answer, estimate, MOST_STATES)
    except Misshapen as error:
        return {"complaint": f"`successors` gave something that is not a move: {error}"}
    except NoNumber as error:
        return {"complaint": f"The heuristic gave {error}, which is no number."}
    links = flood.way_in() if flood.goal is not None else []
    cheapest = inf if flood.goal is None else flood.spent[flood.goal]
    on_route = dict(links)
    expanded = [n for n in flood.wet if flood.height(n) < cheapest or n in on_route]
    return {
        "frames": _frames(flood, expanded, squares),
        "route": None if flood.goal is None else [way for _, way in links],
        "is_cut_short": flood.goal is None and len(flood.wet) >= MOST_STATES,
        "quirks": list(space.quirks),
    }


def _frames(flood: Flood, expanded: list[int], squares: dict[int, Square]) -> list[dict[str, Any]]:
    """For each batch of expansions, how the counts on each square change."""
    size, seen, frames = max(1, ceil(len(expanded) / MOST_FRAMES)), {0}, []
    for first in range(0, len(expanded), size):
        batch = expanded[first : first + size]
        reached = {to for number in batch for _, to, _ in flood.wet[number][1]} - seen
        seen |= reached
        done = Counter(squares[number] for number in batch)
        frontier = Counter(squares[number] for number in (reached if first else reached | {0}))
        frontier.subtract(done)
        changes = {"expanded": done, "frontier": frontier}
        frames.append(
            {name: [[*at, n] for at, n in each.items() if n] for name, each in changes.items()}
        )
    return frames

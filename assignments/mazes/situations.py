"""The true state space of a maze, and the staff's searches of it. This is the solution."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import inf
from typing import NamedTuple

from glimmer.charts import BARRED, WAYS, Chart
from glimmer.jobs import Level, maze_of
from glimmer.maze import Maze, Square


class Situation(NamedTuple):
    square: Square
    keys: frozenset[str]
    # The lamps or the gems that the robot has yet to stand on.
    left: frozenset[Square]


class Situations:
    """All that a search can meet before a goal, numbered in the order of uniform-cost search."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        start = self._arrive(Situation(maze.start, frozenset(), maze.lamps | maze.gems), maze.start)
        self.spent: dict[Situation, int] = {}
        self._exits: list[dict[str, Situation]] = []
        # A move's cost depends only on where it ends, so the first route found is a cheapest.
        waiting, seen = [(0, 0, start)], {start}
        while waiting:
            spent, _, situation = heapq.heappop(waiting)
            self.spent[situation] = spent
            self._exits.append({} if self._is_done(situation) else dict(self._moves(situation)))
            for after in self._exits[-1].values():
                if after not in seen:
                    seen.add(after)
                    heapq.heappush(waiting, (spent + maze.cost(after.square), len(seen), after))

    def _arrive(self, before: Situation, square: Square) -> Situation:
        _, keys, left = before
        keys = keys | {self.maze.keys[square]} if square in self.maze.keys else keys
        return Situation(square, keys, left - {square} if square in left else left)

    def _moves(self, situation: Situation) -> Iterator[tuple[str, Situation]]:
        doors = self.maze.doors
        for way, square in self.maze.neighbours(situation.square):
            if square not in doors or doors[square] in situation.keys:
                yield way, self._arrive(situation, square)

    def _is_done(self, situation: Situation) -> bool:
        return not situation.left and self.maze.lift in (None, situation.square)

    @cached_property
    def chart(self) -> Chart:
        numbers = {situation: number for number, situation in enumerate(self.spent)}
        moves = [[numbers.get(exits.get(way), BARRED) for way in WAYS] for exits in self._exits]
        tolls = [self.maze.cost(situation.square) for situation in numbers]
        inlets: list[list[int]] = [[] for _ in numbers]
        for at, ends in enumerate(moves):
            for to in ends:
                if to != BARRED:
                    inlets[to].append(at)
        left = [0 if self._is_done(situation) else inf for situation in numbers]
        waiting = sorted((tolls[at], at) for at, cost in enumerate(left) if not cost)
        while waiting:
            cost, to = heapq.heappop(waiting)
            for at in inlets[to]:
                if left[at] == inf:
                    left[at] = cost
                    heapq.heappush(waiting, (cost + tolls[at], at))
        return Chart(moves, tolls, list(self.spent.values()), left)

    @cached_property
    def text(self) -> str:
        return self.chart.text()

    def allowed(self) -> int:
        """A problem may pick a thing up as it leaves its square, and so have two states there."""
        things = {*self.maze.keys, *self.maze.lamps, *self.maze.gems}
        return sum(1 + (situation.square in things) for situation in self.spent)

    @cached_property
    def futures(self) -> list[int]:
        """Equal for two situations just if every route does the same from both."""
        chart, count = self.chart, 0
        labels = [int(not cost) for cost in chart.left]
        while count < (count := len(set(labels))):
            numbers: dict[object, int] = {}
            ahead = [
                tuple(to >= 0 and (labels[to], chart.tolls[to]) for to in ends)
                for ends in chart.moves
            ]
            labels = [numbers.setdefault(each, len(numbers)) for each in zip(labels, ahead)]
        return labels


@lru_cache(maxsize=400)
def _situations(text: str, start: tuple[int, ...]) -> Situations:
    return Situations(maze_of({"maze": text, "start": list(start)}))


def situations_of(case: Level) -> Situations:
    return _situations(case["maze"], tuple(case.get("start", ())))


def can_collect(maze: Maze) -> bool:
    """For mazes with too many gems to chart. Moves can be undone, and keys are kept."""
    reached, count = {maze.start}, 0
    while count < (count := len(reached)):
        keys = {None, *map(maze.keys.get, reached)}
        reached |= {
            to for at in reached for _, to in maze.neighbours(at) if maze.doors.get(to) in keys
        }
    return maze.gems <= reached

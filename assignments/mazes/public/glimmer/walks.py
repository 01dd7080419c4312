"""Replays a route that is already known, to draw it and to say whether it is legal."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from glimmer.maze import DIRECTIONS, FLOOR, ROBOT, Maze, Square, moved
from searchlab.text import count, listing

_MOST_LEGS = 14


class Walk:
    """Goes as far along `route` as the rules allow. `stopped` says why it went no further."""

    def __init__(self, maze: Maze, route: Iterable[str] = ()) -> None:
        self.maze, self.trail, self.stopped = maze, [maze.start], ""
        for direction in route:
            self.stopped = self.obstacle(direction)
            if self.stopped:
                break
            self.trail.append(moved(self.trail[-1], direction))

    def obstacle(self, direction: str) -> str:
        """What bars this move, or ''."""
        to = moved(self.trail[-1], direction)
        if to not in self.maze.squares:
            return "rock"
        letter = self.maze.doors.get(to)
        is_locked = letter and letter not in map(self.maze.keys.get, self.trail)
        return f"door {str(letter).upper()}, without key {letter}" if is_locked else ""

    def open_ways(self) -> list[str]:
        return [way for way in DIRECTIONS if not self.obstacle(way)]

    def cost(self) -> int:
        return sum(map(self.maze.cost, self.trail[1:]))

    def missed(self, squares: Iterable[Square]) -> list[Square]:
        return sorted(set(squares).difference(self.trail))

    def letters(self) -> list[str]:
        return sorted({letter for at, letter in self.maze.keys.items() if at in self.trail})

    def undone(self) -> str:
        """What is left of the job that the maze sets, or ''."""
        if self.missed(self.maze.lamps | self.maze.gems):
            return self._left()
        return "the lift not reached" if self.maze.lift not in (None, self.trail[-1]) else ""

    def told(self) -> str:
        """Where the robot is, and how far it has got."""
        maze, letters, facts = self.maze, self.letters(), [f"at {self.trail[-1]}"]
        if maze.keys:
            facts.append(
                f"key{'s' * (len(letters) > 1)} {listing(letters)}" if letters else "no key"
            )
        return ", ".join(filter(None, [*facts, self._left()]))

    def _left(self) -> str:
        lamps, gems = self.maze.lamps, self.maze.gems
        if lamps:
            return f"{count(len(self.missed(lamps)), 'lamp')} unlit"
        return f"{count(len(self.missed(gems)), 'gem')} left" if gems else ""

    def rows(self) -> list[str]:
        """The maze as it now looks. A lit lamp is an o."""
        maze, marks = self.maze, [list(row.replace(ROBOT, FLOOR)) for row in self.maze.rows]
        for x, y in {*maze.keys, *maze.gems, *maze.lamps}.intersection(self.trail):
            marks[y][x] = "o" if (x, y) in maze.lamps else FLOOR
        x, y = self.trail[-1]
        marks[y][x] = ROBOT
        return [" ".join(row) for row in marks]


def spelt(route: Sequence[str]) -> str:
    """'right 3, up' for four moves."""
    legs = [(way, len(list(moves))) for way, moves in groupby(route)]
    words = [f"{way} {moves}" if moves > 1 else way for way, moves in legs]
    if len(words) > _MOST_LEGS:
        words[_MOST_LEGS - 4 : -3] = ["..."]
    return ", ".join(words) or "no move"


def fault_of(maze: Maze, route: Sequence[str]) -> str:
    """Finishes the sentence "The route ...", or is '' for a legal route that does the job."""
    walk = Walk(maze, route)
    if walk.stopped:
        move = len(walk.trail)
        return f"is illegal: move {move} goes {route[move - 1]} into {walk.stopped}"
    return f"stops short, with {walk.undone()}" if walk.undone() else ""

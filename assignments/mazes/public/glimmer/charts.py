"""A chart numbers the situations of one maze, cheapest first. The staff's code makes them."""

from __future__ import annotations

import json
from functools import lru_cache
from typing import NamedTuple

from glimmer.maze import DIRECTIONS

WAYS = tuple(DIRECTIONS)
BARRED = -1


class Chart(NamedTuple):
    # For each situation: where each direction leads. A goal leads nowhere.
    moves: list[list[int]]
    # The cost of a move into it, of a cheapest route to it, and of one from it, which may be inf.
    tolls: list[int]
    spent: list[float]
    left: list[float]

    def exits(self, number: int) -> dict[str, int]:
        return {way: to for way, to in zip(WAYS, self.moves[number]) if to != BARRED}

    def route_to(self, number: int) -> list[str]:
        route = []
        while number:
            before = next(at for at, moves in enumerate(self.moves) if number in moves)
            route.append(WAYS[self.moves[before].index(number)])
            number = before
        return route[::-1]

    def onward(self, number: int) -> list[tuple[int, str]]:
        """Each situation on a cheapest route from here, with the move that leaves it."""
        links = []
        while 0 < self.left[number] < float("inf"):
            exits = self.exits(number)
            way = min(exits, key=lambda way: self.tolls[exits[way]] + self.left[exits[way]])
            links.append((number, way))
            number = exits[way]
        return links

    def cheapest_route(self) -> list[str]:
        return [way for _, way in self.onward(0)]

    def text(self) -> str:
        return json.dumps(self, separators=(",", ":"))


@lru_cache(maxsize=16)
def read_chart(text: str) -> Chart:
    return Chart(*json.loads(text))

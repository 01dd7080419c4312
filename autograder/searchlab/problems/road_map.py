"""Towns with positions, joined by two-way roads."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from searchlab.problems.graph import WeightedGraph

Point: TypeAlias = tuple[float, float]
Road: TypeAlias = tuple[str, str, float]


class RoadMap(WeightedGraph):
    """A state is a town's name. `positions[town]` is its (x, y), in the unit of the roads."""

    def __init__(
        self, roads: Iterable[Road], positions: Mapping[str, Point], start: str, goal: str
    ) -> None:
        self.roads, self.positions, self.goal = list(roads), dict(positions), goal
        for town in (start, goal, *(town for road in self.roads for town in road[:2])):
            if town not in self.positions:
                raise ValueError(f"{town!r} is not on the map, which has {', '.join(positions)}")
        returns = [(other, one, length) for one, other, length in self.roads]
        super().__init__(self.roads + returns, start, [goal])


# The map in Russell and Norvig's "Artificial Intelligence: A Modern Approach", in kilometres.
# No road is shorter than the straight line between its ends.
ROMANIA_POSITIONS: dict[str, Point] = {
    "Arad": (91, 492),
    "Bucharest": (400, 327),
    "Craiova": (253, 288),
    "Drobeta": (165, 299),
    "Eforie": (562, 293),
    "Fagaras": (305, 449),
    "Giurgiu": (375, 270),
    "Hirsova": (534, 350),
    "Iasi": (473, 506),
    "Lugoj": (165, 379),
    "Mehadia": (168, 339),
    "Neamt": (406, 537),
    "Oradea": (131, 571),
    "Pitesti": (320, 368),
    "Rimnicu": (233, 410),
    "Sibiu": (207, 457),
    "Timisoara": (94, 410),
    "Urziceni": (456, 350),
    "Vaslui": (509, 444),
    "Zerind": (108, 531),
}
ROMANIA_ROADS: list[Road] = [
    ("Arad", "Sibiu", 140),
    ("Arad", "Timisoara", 118),
    ("Arad", "Zerind", 75),
    ("Bucharest", "Fagaras", 211),
    ("Bucharest", "Giurgiu", 90),
    ("Bucharest", "Pitesti", 101),
    ("Bucharest", "Urziceni", 85),
    ("Craiova", "Drobeta", 120),
    ("Craiova", "Pitesti", 138),
    ("Craiova", "Rimnicu", 146),
    ("Drobeta", "Mehadia", 75),
    ("Eforie", "Hirsova", 86),
    ("Fagaras", "Sibiu", 99),
    ("Hirsova", "Urziceni", 98),
    ("Iasi", "Neamt", 87),
    ("Iasi", "Vaslui", 92),
    ("Lugoj", "Mehadia", 70),
    ("Lugoj", "Timisoara", 111),
    ("Oradea", "Sibiu", 151),
    ("Oradea", "Zerind", 71),
    ("Pitesti", "Rimnicu", 97),
    ("Rimnicu", "Sibiu", 80),
    ("Urziceni", "Vaslui", 142),
]


def romania(start: str = "Arad", goal: str = "Bucharest") -> RoadMap:
    return RoadMap(ROMANIA_ROADS, ROMANIA_POSITIONS, start, goal)

"""How the reference A* grows with the graph, and the reference IDA* on Korf's 15-puzzles."""

from __future__ import annotations

import math
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.measuring import Figure
from branchmark.course import load_course
from branchmark.course.staff_code import load_source
from searchlab.problems.grid import Grid

KORF = Path(__file__).resolve().parents[2] / "shared" / "data" / "fifteen" / "korf100.tsv"
CHEAPEST = (79, 12, 42, 55, 97)

Tiles = tuple[int, ...]


def reference() -> Any:
    path = load_course().assignment("informed").reference
    return load_source(path.read_text(encoding="utf-8"), str(path))


class Fifteen:
    """Moves the blank in Korf's order, and counts as he did: each child that is looked at."""

    def __init__(self, tiles: Tiles) -> None:
        self.tiles, self.nodes = tiles, 0
        self._away = [
            [tile and abs(tile // 4 - at // 4) + abs(tile % 4 - at % 4) for tile in range(16)]
            for at in range(16)
        ]

    def start(self) -> Tiles:
        return self.tiles

    def is_goal(self, state: Tiles) -> bool:
        return state == tuple(range(16))

    def successors(self, state: Tiles) -> list[tuple[int, Tiles, int]]:
        blank, moves = state.index(0), []
        for to in (blank - 4, blank - 1, blank + 1, blank + 4):
            if 0 <= to < 16 and (to // 4 == blank // 4 or to % 4 == blank % 4):
                tiles = list(state)
                tiles[blank], tiles[to] = tiles[to], 0
                moves.append((to, tuple(tiles), 1))
        return moves

    def manhattan(self, state: Tiles) -> int:
        self.nodes += state is not self.tiles
        return sum(map(list.__getitem__, self._away, state))


def solve_korf(table: Path, instance: int) -> tuple[int, float]:
    """The moves beyond the optimum, and the percentage by which the nodes differ from Korf's."""
    rows = (line.split() for line in table.read_text(encoding="utf-8").splitlines())
    _, *tiles, _, length, nodes = map(int, next(r for r in rows if r[:1] == [str(instance)]))
    puzzle = Fifteen(tuple(tiles))
    path = reference().ida_star_search(puzzle, puzzle.manhattan)
    return len(path) - length, 100 * abs(puzzle.nodes + 1 - nodes) / nodes


def _flood_seconds(side: int, repeats: int) -> float:
    """A wall hides the goal, so A* expands every other cell."""
    grid = Grid(["." * side + "#."] * side, (0, 0), (side + 1, side - 1))
    search = reference().astar_search
    started = time.process_time()
    for _ in range(repeats):
        search(grid, lambda cell: math.dist(cell, grid.goal))
    return (time.process_time() - started) / repeats


def figures() -> Iterator[Figure]:
    small, large = 50, 158
    allowed = large**2 * math.log(large) / (small**2 * math.log(small))
    # The sizes take turns, and run about equally long, so that both meet the same load.
    growth = statistics.median(
        _flood_seconds(large, 1) / _flood_seconds(small, 10) for _ in range(9)
    )
    yield Figure("A* time at ten times the graph", growth, at_most=round(allowed, 1))
    for instance in CHEAPEST if KORF.exists() else ():
        extra, difference = solve_korf(KORF, instance)
        yield Figure(f"IDA* on Korf's {instance}, moves beyond the optimum", extra, "", at_most=0)
        yield Figure(f"IDA* on Korf's {instance}, nodes off his", difference, "%", at_most=0.1)

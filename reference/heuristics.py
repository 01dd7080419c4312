"""Heuristics: estimates of the cost to the goal. README.md has the questions."""

from collections import deque
from functools import cache
from math import ceil, hypot, isqrt, sqrt

from searchlab.problems import SlidingPuzzle

# A sliding puzzle's tiles, by rows, with 0 for the blank.
Tiles = tuple[int, ...]
Point = tuple[float, float]
# The foxes and the chickens on the starting bank, and whether the boat is there too.
Bank = tuple[int, int, bool]

# The goal of the last question.
GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def misplaced_tiles(state: Tiles, goal: Tiles) -> int:
    """Return how many tiles are not on their goal squares. The blank is not a tile."""
    return len([tile for tile, wanted in zip(state, goal) if tile and tile != wanted])


def manhattan_distance(state: Tiles, goal: Tiles) -> int:
    """Return the rows plus the columns between each tile and its goal square, added up."""
    width = isqrt(len(state))
    total = 0
    for square, tile in enumerate(state):
        if tile:
            home = goal.index(tile)
            total += abs(square // width - home // width) + abs(square % width - home % width)
    return total


def straight_line_distance(point: Point, goal: Point) -> float:
    """Return the distance between two (x, y) points, as the crow flies."""
    return hypot(point[0] - goal[0], point[1] - goal[1])


def octile_distance(cell: Point, goal: Point) -> float:
    """Return the cost between two (x, y) cells of a grid with eight directions and no walls."""
    diagonal, longer = sorted((abs(cell[0] - goal[0]), abs(cell[1] - goal[1])))
    return diagonal * sqrt(2) + longer - diagonal


def passengers_left(state: Bank) -> int:
    """Return how many passengers are on the starting bank."""
    foxes, chickens, _ = state
    return foxes + chickens


def overestimated_state() -> Bank:
    """Return a state for which `passengers_left` is more than the crossings that it needs.

    The puzzle has 3 foxes, 3 chickens and a boat with 2 seats.
    """
    return 1, 1, True


def relaxed_crossings(state: Bank, seats: int) -> float:
    """Return the crossings needed if nobody could be eaten. The boat has 2 seats or more."""
    foxes, chickens, boat_here = state
    waiting = foxes + chickens
    if not waiting:
        return 0
    if not boat_here:
        # Somebody must row back, and then waits too.
        return 1 + relaxed_crossings((foxes + 1, chickens, True), seats)
    # Each round trip leaves all but the rower across. The last crossing takes a full boat.
    round_trips = ceil(max(waiting - seats, 0) / (seats - 1))
    return 2 * round_trips + 1


def strong_heuristic(state: Tiles) -> float:
    """Return a consistent estimate of the moves from this 8-puzzle state to GOAL."""
    # Each move slides a tile of just one group, so the groups' costs can be added.
    return sum([table[bytes(state).translate(mask)] for mask, table in _pattern_databases()])


_GROUPS = ((1, 2, 3, 4), (5, 6, 7, 8))
_OTHER = 9


@cache
def _pattern_databases() -> list[tuple[bytes, dict[bytes, int]]]:
    """For each group: a mask that makes all the other tiles alike, and each pattern's cost."""
    masks = [bytes(t if t in (0, *group) else _OTHER for t in range(256)) for group in _GROUPS]
    return [(mask, _costs_to(bytes(GOAL).translate(mask))) for mask in masks]


def _costs_to(goal: bytes) -> dict[bytes, int]:
    """Search back from the goal. Sliding one of the other tiles is free."""
    puzzle = SlidingPuzzle(GOAL)
    costs: dict[bytes, int] = {}
    frontier = deque([(tuple(goal), 0)])
    while frontier:
        pattern, cost = frontier.popleft()
        if bytes(pattern) not in costs:
            costs[bytes(pattern)] = cost
            for _, after, _ in puzzle.successors(pattern):
                if after[pattern.index(0)] == _OTHER:
                    frontier.appendleft((after, cost))
                else:
                    frontier.append((after, cost + 1))
    return costs

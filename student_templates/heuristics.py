"""Heuristics: estimates of the cost to the goal. README.md has the questions."""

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
    raise NotImplementedError


def manhattan_distance(state: Tiles, goal: Tiles) -> int:
    """Return the rows plus the columns between each tile and its goal square, added up."""
    raise NotImplementedError


def straight_line_distance(point: Point, goal: Point) -> float:
    """Return the distance between two (x, y) points, as the crow flies."""
    raise NotImplementedError


def octile_distance(cell: Point, goal: Point) -> float:
    """Return the cost between two (x, y) cells of a grid with eight directions and no walls."""
    raise NotImplementedError


def passengers_left(state: Bank) -> int:
    """Return how many passengers are on the starting bank."""
    raise NotImplementedError


def overestimated_state() -> Bank:
    """Return a state for which `passengers_left` is more than the crossings that it needs.

    The puzzle has 3 foxes, 3 chickens and a boat with 2 seats.
    """
    raise NotImplementedError


def relaxed_crossings(state: Bank, seats: int) -> float:
    """Return the crossings needed if nobody could be eaten. The boat has 2 seats or more."""
    raise NotImplementedError


def strong_heuristic(state: Tiles) -> float:
    """Return a consistent estimate of the moves from this 8-puzzle state to GOAL."""
    raise NotImplementedError

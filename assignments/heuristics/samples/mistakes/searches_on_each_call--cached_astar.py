"""A* from each state, behind a cache."""

# kind: absent

from functools import cache
from heapq import heappop, heappush

from heuristics import GOAL, manhattan_distance
from searchlab.problems import SlidingPuzzle


@cache
def strong_heuristic(state):
    puzzle, frontier, closed = SlidingPuzzle(state), [(0, 0, state)], set()
    while True:
        _, cost, here = heappop(frontier)
        if here == GOAL:
            return cost
        if here not in closed:
            closed.add(here)
            for _, after, _ in puzzle.successors(here):
                heappush(frontier, (cost + 1 + manhattan_distance(after, GOAL), cost + 1, after))

"""The frontiers and problems that students are given."""

import math
from itertools import product

import pytest

from searchlab import IllegalMove
from searchlab.frontiers import PriorityQueue, Queue, Stack
from searchlab.problems import Grid, WeightedGraph, follow, romania
from searchlab.problems.grid import cells_touched


@pytest.mark.parametrize("kind, order", [(Stack, [2, 1, 0]), (Queue, [0, 1, 2])])
def test_stack_and_queue(kind, order):
    frontier = kind()
    for item in range(3):
        frontier.push(item)
    assert [frontier.pop() for _ in range(len(frontier))] == order
    with pytest.raises(IndexError, match=kind.__name__):
        frontier.pop()


def test_priority_queue_breaks_ties_by_age_and_compares_no_items():
    frontier, items = PriorityQueue(), [object() for _ in range(3)]
    for item, priority in zip(items, (2, 1, 2)):
        frontier.push(item, priority)
    assert [frontier.pop() for _ in items] == [items[1], items[0], items[2]]


def test_parallel_edges_have_their_own_actions():
    graph = WeightedGraph("S>G 2, S>G 0.5")
    assert graph.successors("S") == [("S>G", "G", 2), ("S>G#2", "G", 0.5)]
    with pytest.raises(IllegalMove, match="action 2"):
        follow(graph, ["S>G", "S>G"])


def test_no_road_beats_the_straight_line():
    trip = romania()
    assert all(math.dist(trip.positions[a], trip.positions[b]) <= km for a, b, km in trip.roads)


def test_no_corner_is_cut():
    grid = Grid([".#", ".."], (0, 0), (1, 1))
    assert grid.successors((0, 0)) == [("S", (0, 1), 1)]
    assert not grid.line_of_sight((0, 0), (1, 1))


def test_a_line_touches_the_cells_that_geometry_says():
    for dx, dy in product(range(-6, 7), repeat=2):
        box = product(range(min(0, dx), max(0, dx) + 1), range(min(0, dy), max(0, dy) + 1))
        near = {(x, y) for x, y in box if 2 * abs(x * dy - y * dx) <= abs(dx) + abs(dy)}
        assert set(cells_touched((0, 0), (dx, dy))) == near


@pytest.mark.parametrize(
    "make, cause",
    [
        (lambda: WeightedGraph("S-G"), "not an edge"),
        (lambda: WeightedGraph([("S", "G", -1)]), "costs -1"),
        (lambda: romania("Paris"), "not on the map"),
        (lambda: Grid(["..", "."], (0, 0), (0, 0)), "one length"),
        (lambda: Grid([".?"], (0, 0), (0, 0)), "not a cell"),
        (lambda: Grid([".#"], (0, 0), (1, 0)), "the goal"),
        (lambda: Grid.parse("..", (0, 0), (0, 0)), "starts with"),
        (lambda: Grid.parse("type octile height 2 width 1 map .", (0, 0), (0, 0)), "header"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()

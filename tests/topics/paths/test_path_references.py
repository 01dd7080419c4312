"""The references against published answers."""

import math
from itertools import pairwise

import pytest
from support import ROOT, shared_data

import informed
import uninformed
from searchlab.problems import Grid, WeightedGraph, path_cost, romania


def test_romania():
    trip = romania()

    def straight(town):
        return math.dist(trip.positions[town], trip.positions[trip.goal])

    assert path_cost(trip, informed.greedy_search(trip, straight)) == 450
    assert path_cost(trip, informed.astar_search(trip, straight)) == 418
    assert path_cost(trip, informed.ida_star_search(trip, straight)) == 418
    assert path_cost(trip, uninformed.uniform_cost_search(trip)) == 418
    assert path_cost(trip, uninformed.backtracking_search(trip)) == 418


@pytest.mark.parametrize("sizes, crossings", [((3, 3, 2), 11), ((4, 4, 3), 9), ((5, 5, 3), 11)])
def test_foxes_and_chickens(sizes, crossings):
    puzzle = uninformed.FoxesAndChickens(*sizes)
    assert len(uninformed.breadth_first_search(puzzle)) == crossings


def test_four_of_each_cannot_cross_in_a_boat_for_two():
    assert uninformed.breadth_first_search(uninformed.FoxesAndChickens(4, 4, 2)) is None


def test_astar_reopens_under_an_inconsistent_heuristic():
    graph = WeightedGraph("S>A 1, S>B 3, A>B 1, B>G 3")
    assert informed.astar_search(graph, lambda state: 4 * (state == "A")) == ["S>A", "A>B", "B>G"]


def queries(name):
    text = shared_data(f"grids/{name}.map").read_text()
    for line in shared_data(f"grids/{name}.map.scen").read_text().strip().splitlines()[1:]:
        *ends, length = line.split()[4:]
        x, y, goal_x, goal_y = map(int, ends)
        yield Grid.parse(text, (x, y), (goal_x, goal_y)), float(length)


@pytest.mark.exhaustive
@pytest.mark.parametrize("name, total", [("arena", 160), ("den312d", 320)])
def test_every_moving_ai_length(name, total):
    errors = []
    for grid, length in queries(name):
        path = informed.astar_search(grid, lambda cell, goal=grid.goal: math.dist(cell, goal))
        errors.append(abs(path_cost(grid, path) - length))
    assert len(errors) == total and max(errors) < 0.001


def test_theta_star_is_never_longer_on_arena():
    for grid, length in list(queries("arena"))[::8]:
        legs = list(pairwise(informed.theta_star_search(grid)))
        assert all(grid.line_of_sight(*leg) for leg in legs)
        assert sum(math.dist(*leg) for leg in legs) < length + 0.001


@pytest.mark.exhaustive
def test_korfs_cheapest_instance(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from benchmarks.bench_paths import solve_korf

    extra_moves, percent_off = solve_korf(shared_data("fifteen/korf100.tsv"), 79)
    assert extra_moves == 0 and percent_off < 0.1

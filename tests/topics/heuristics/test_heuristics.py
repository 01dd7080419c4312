"""The reference's known answers, and what the judges of heuristics say."""

import sys
import textwrap
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import shared_data

import heuristics
from branchmark.course.staff_code import load_source
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite import heuristics as suite
from branchmark.suite.heuristics import EIGHT_PUZZLE, SpaceJudge
from branchmark.topics.heuristics import spaces
from branchmark.topics.heuristics.strong_judge import average_expansions, expansions_from
from branchmark.topics.retired import tile_sums
from searchlab.harness.metering import entries_held, lines_run
from searchlab.harness.runs import Limits, Run
from searchlab.problems.eight_puzzle import GOAL
from searchlab.problems.sliding_puzzle import SlidingPuzzle

parse = SlidingPuzzle.parse
SPIRAL = parse("123/8_4/765")


def findings(judge, function, case):
    student = LocalRunner(lambda: {judge.function: function}, Limits())
    return judge.check.failures(case, judge.check.run(student, case), judge.key(case))


def layers_from(goal):
    puzzle, before, layer = SlidingPuzzle(goal), set(), {goal}
    while layer:
        yield layer
        reached = {after for state in layer for _, after, _ in puzzle.successors(state)}
        before, layer = layer, reached - before


@pytest.fixture(scope="module")
def manhattan():
    return tile_sums(heuristics.manhattan_distance, spaces.eight_puzzle().states)


@pytest.mark.parametrize(
    ("board", "misplaced", "distance"),
    [("283/164/_75", 5, 6), ("123/864/_75", 2, 2), ("623/8_4/715", 2, 6)],
)
def test_the_classroom_boards(board, misplaced, distance):
    assert heuristics.misplaced_tiles(parse(board), SPIRAL) == misplaced
    assert heuristics.manhattan_distance(parse(board), SPIRAL) == distance


def test_the_distances_from_the_spiral_goal():
    layers = list(layers_from(SPIRAL))
    assert (len(layers) - 1, sum(map(len, layers))) == (30, 181_440)
    assert parse("283/164/7_5") in layers[5] and parse("283/164/_75") in layers[6]


def test_the_judges_distances_from_the_usual_goal():
    space = spaces.eight_puzzle().space
    farthest = {state for state, moves in zip(space.states, space.distances) if moves >= 31}
    assert farthest == {parse("867/254/3_1"), parse("647/85_/321")}
    assert max(space.distances) == 31
    assert round(sum(space.distances) / len(space.states), 2) == 21.97
    near = spaces.near_goal(8)
    assert Counter(near.distances) == Counter(moves for moves in space.distances if moves <= 8)


def test_manhattan_distance_on_korfs_instances():
    lines = shared_data("fifteen/korf100.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in lines if line[0].isdigit()]
    found = {r[0]: heuristics.manhattan_distance(parse(r[1]), tuple(range(16))) for r in rows}
    assert found == {row[0]: int(row[2]) for row in rows} | {"89": 38}


def test_the_quick_sums_are_the_formulas(manhattan):
    states = spaces.eight_puzzle().states[::97]
    assert list(manhattan[::97]) == [heuristics.manhattan_distance(s, GOAL) for s in states]


def test_the_staffs_astar_expands_what_it_must_and_no_more(manhattan):
    puzzle = spaces.eight_puzzle()
    true, start = bytes(puzzle.space.distances), puzzle.states.index(parse("867/254/3_1"))
    assert expansions_from(start, true, 10**6) == 31
    assert expansions_from(start, manhattan, 50) == 51
    assert 420 < average_expansions(manhattan) <= 800


@pytest.mark.exhaustive
def test_the_handouts_ways_reach_their_tiers(manhattan, monkeypatch):
    states = spaces.eight_puzzle().states

    def must_leave(line):
        """For three tiles: none if they are in order, two if reversed, and otherwise one."""
        return (line != sorted(line)) + (len(line) == 3 and line == sorted(line)[::-1])

    def conflicts(state):
        rows = [[t for t in state[3 * k : 3 * k + 3] if t and (t - 1) // 3 == k] for k in range(3)]
        columns = [[t for t in state[k::3] if t and (t - 1) % 3 == k] for k in range(3)]
        return 2 * sum(map(must_leave, rows + columns))

    linear = bytes(base + conflicts(state) for base, state in zip(manhattan, states))
    assert 220 < average_expansions(linear) <= 420
    assert spaces.eight_puzzle().space.steep_move(linear) is None
    monkeypatch.setattr(heuristics, "_GROUPS", ((1, 2, 3), (4, 5, 6), (7, 8)))
    heuristics._pattern_databases.cache_clear()
    small = bytes(map(heuristics.strong_heuristic, states))
    heuristics._pattern_databases.cache_clear()
    assert 100 < average_expansions(small) <= 220
    assert [round(sum(values) / len(states), 1) for values in (linear, small)] == [15.1, 16.6]


def test_foxes_and_chickens():
    space = spaces.river(3, 3, 2)
    crossings = dict(zip(space.states, space.distances))
    assert crossings[3, 3, True] == 11
    too_high = {s for s in space.states if heuristics.passengers_left(s) > crossings[s]}
    assert too_high == {(1, 1, True), (2, 0, True)}
    assert heuristics.overestimated_state() in too_high


@given(st.integers(0, 7), st.integers(1, 7), st.integers(2, 6))
def test_relaxed_crossings_is_the_relaxed_puzzles_cost(foxes, chickens, seats):
    space = spaces.river(foxes, chickens, seats, eating=False)
    assert [heuristics.relaxed_crossings(s, seats) for s in space.states] == space.distances


def test_one_bad_state_among_them_all_is_found_and_shown(manhattan):
    judge = suite.SpaceJudge("manhattan_distance", heuristics.manhattan_distance)
    bad = parse("647/85_/321")
    at = spaces.eight_puzzle().states.index(bad)

    def problem(value):
        run = Run((manhattan[:at] + bytes([value]) + manhattan[at + 1 :]).hex())
        return judge.check.compare(suite.EIGHT_PUZZLE, run, None)["answer"].problem

    assert "not admissible" in problem(32) and str(bad) in problem(32)
    assert "not consistent" in problem(29) and str(bad) in problem(29)
    assert judge.check.compare(suite.EIGHT_PUZZLE, Run(manhattan.hex()), None) == {}


def test_an_inconsistent_crossing_count_loses_only_what_it_should():
    def jumpy(state, seats):
        return 11 if state == (3, 3, True) else heuristics.relaxed_crossings(state, seats)

    judge = suite.SpaceJudge("relaxed_crossings", kind="river")
    found = findings(judge, jumpy, suite.river(3, 3, 2))
    assert set(found) == {"soundness"} and "falls from 11 to 8" in found["soundness"].problem


@pytest.mark.parametrize("value", [None, "7", float("nan"), [1], -float("inf"), 10**200])
def test_odd_estimates_fail_without_harm(value):
    grid = suite.SpaceJudge("octile_distance", heuristics.octile_distance, "grid")
    assert "answer" in findings(grid, lambda *_: value, suite.grid(3, 3, (1, 1)))
    strong = suite.StrongHeuristicJudge("strong_heuristic", tiers=True)
    for forged in ([value, value], [[0, value, value], value], [[0, 1, 1], value]):
        assert "answer" in strong.check.compare(suite.tier(100), Run(forged), None)


def test_exact_distances_are_refused_however_they_are_kept():
    run = Run([[0, 5, 100], spaces.eight_puzzle().space.distances.hex()])
    check = suite.StrongHeuristicJudge("strong_heuristic", tiers=True).check
    assert check.compare(suite.tier(), run, None)["answer"].mistake == "table_of_all_distances"
    assert check.measure(suite.tier(), run) == {}


@pytest.mark.parametrize(
    "source",
    [
        "T = {(n, n): n for n in range(5000)}",
        "T = {str(tuple(range(n, n + 9))): n for n in range(5000)}",
        "T = {frozenset(range(n, n + 5)): n for n in range(5000)}",
        "T = bytearray(5000)",
        "T = [[[0] * 10 for _ in range(10)] for _ in range(50)]",
        "import array; T = array.array('b', bytes(5000))",
        "class T: table = [0] * 5000",
        "def T(memo=dict.fromkeys(range(5000))): pass",
        "T = (lambda table: lambda: table)([0] * 5000)",
        "import functools; T = functools.cache(lambda n: n); [*map(T, range(5000))]",
        "from searchlab.problems.eight_puzzle import every_move; every_move(); T = [0] * 5000",
    ],
)
def test_a_table_is_counted_in_any_form(source):
    module = load_source(textwrap.dedent(f"import heapq\n{source}\ndef h(): pass"), "own.py")
    assert 5000 <= entries_held(module.h, 10**6) < 5200


def test_lines_are_counted_and_endless_work_is_stopped():
    def loop(turns):
        for _ in range(turns):
            try:
                turns += 0
            except Exception:
                continue

    assert lines_run(lambda: loop(200), 10**6) - lines_run(lambda: loop(100), 10**6) == 300
    assert lines_run(lambda: loop(10**12), 1000) == 1001


def test_lines_are_counted_under_a_debugger_which_still_sees_them():
    events = []

    def debugger(frame, event, argument):
        events.append(event)
        return debugger

    def endless():
        while events:
            events[0] = "call"

    before = sys.gettrace()
    sys.settrace(debugger)
    try:
        lines = lines_run(endless, 100)
        kept = sys.gettrace()
    finally:
        sys.settrace(before)
    assert (lines, kept) == (101, debugger) and events.count("line") > 100


def test_a_reference_that_looks_each_tile_up_is_given_whole_boards_only():
    def by_tile(state, goal):
        squares = ((state.index(tile), goal.index(tile)) for tile in range(1, len(state)))
        return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in squares)

    check = SpaceJudge("manhattan_distance", by_tile).check
    student, case = LocalRunner(lambda: vars(heuristics), Limits()), EIGHT_PUZZLE
    assert check.failures(case, check.run(student, case), None) == {}

"""What earns part marks in a path search, and what counts as another algorithm or as a corner."""

import math
import random
from functools import partial

import pytest

import informed
import uninformed
from branchmark.course import samples_of
from branchmark.errors import CourseError
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.dry_run import survey
from branchmark.suite.graphs import (
    GraphJudge,
    ProblemModelJudge,
    WaypointJudge,
    corner_sets,
    graph,
    grid,
)
from branchmark.topics.paths.key import cheapest
from searchlab.checking.base import Technique
from searchlab.harness.runs import Limits, Run, Step
from searchlab.problems import Grid
from searchlab.topics.paths.grid_check import grid_of

DETOUR = graph("S>A 1, S>B 3, A>B 1, B>G 3", ordinary=True)
BEST = ["S>A", "A>B", "B>G"]


def traced(expanded, value):
    return Run(value, steps=[Step("expand", name) for name in expanded])


def judged(judge, search, case):
    run = judge.check.run(LocalRunner(partial(dict, {judge.function: search}), Limits()), case)
    return run, judge.check.failures(case, run, judge.key(case))


def sample(course, id, name, function):
    return next(s for s in samples_of(course.assignment(id)) if s.name == name).load()[function]


@pytest.mark.parametrize(
    "expanded, value, aspect, credit",
    [
        ("SB", ["S>B", "B>G"], "answer", 0.5),
        ("S", ["S>B", "B>G"], "answer", 0),
        ("", BEST, "soundness", 0),
        ("SAB", BEST[::-1], "answer", 0.5),
        ("SBA", BEST[::-1], "answer", 0),
        ("SA", [], "answer", 0),
        ("SAB", None, "answer", 0),
        ("SABB", BEST, "efficiency", 0.75),
        ("SSAABB", BEST, "efficiency", 0.5),
    ],
)
def test_only_what_was_searched_for_earns_credit(expanded, value, aspect, credit):
    judge, run = GraphJudge("f", "uniform-cost"), traced(expanded, value)
    assert aspect in judge.check.failures(DETOUR, run, judge.key(DETOUR))
    assert judge.check.credit(DETOUR, run, judge.key(DETOUR), aspect) == credit


def test_depth_first_search_must_stop_at_a_goal_only_on_the_newer_cases():
    judge, run = GraphJudge("f", "depth-first"), traced("SAB", ["S>A", "A>G"])
    for more, failed in [({}, {}), ({"ordinary": True}, {"efficiency": 2})]:
        case = graph("S>A, S>B, A>G", **more)
        found = judge.check.failures(case, run, judge.key(case))
        assert {aspect: finding.step for aspect, finding in found.items()} == failed


def blind(search):
    return lambda problem, *_: search(problem)


SEARCHES = {
    "backtracking": uninformed.backtracking_search,
    "depth-first": uninformed.depth_first_search,
    "breadth-first": uninformed.breadth_first_search,
    "iterative deepening": uninformed.iterative_deepening_search,
    "uniform-cost": uninformed.uniform_cost_search,
}
INFORMED = {
    "greedy": informed.greedy_search,
    "A*": informed.astar_search,
    "IDA*": informed.ida_star_search,
}


@pytest.mark.parametrize("asked", [*SEARCHES, *INFORMED])
def test_another_algorithm_lacks_the_technique(asked):
    judge = GraphJudge("f", asked)
    cases = list(judge.corpus("others", 40, 12, range(1, 10), ordinary=True).cases("test"))
    searches = {name: blind(search) for name, search in SEARCHES.items()}
    for name, search in (searches | INFORMED if asked in INFORMED else searches).items():
        seen = set()
        for case in cases:
            run, found = judged(judge, search, case)
            seen.add(run.fault or judge.check.technique(case, run, judge.key(case), found))
        assert (Technique.SHOWN in seen) == (name == asked), name
        assert seen.isdisjoint([Technique.ABSENT, Technique.GUESSED]) == (name == asked), name


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("algorithm", ["iterative deepening", "uniform-cost"])
def test_a_cap_of_100_on_depth_is_seen(algorithm, hidden):
    def capped(problem):
        path = uninformed.uniform_cost_search(problem)
        return path if path is None or len(path) <= 100 else None

    judge = GraphJudge("f", algorithm)
    lists = corner_sets(judge, hidden=hidden)
    vast = [case for cases in lists for case in cases if len(case["edges"]) > 100]
    assert ["answer" in judged(judge, capped, case)[1] for case in vast] == [True, False]


@pytest.mark.parametrize(
    "name, field", [("keeps_state", "before"), ("empties_successors", "twice")]
)
def test_one_case_holds_both_calls(course, name, field):
    judge = GraphJudge("f", "depth-first")
    case = next(case for case in corner_sets(judge)[0] if field in case)
    alone = {key: value for key, value in case.items() if key != field}
    search = partial(sample, course, "uninformed", name, "depth_first_search")
    assert judged(judge, search(), alone)[1] == {}
    run, found = judged(judge, search(), case)
    assert (
        "answer" in found and "second call" in judge.check.draw(case, run, judge.key(case)).lower()
    )


def test_a_table_of_answers_for_each_problem_is_right():
    answers = {}

    def search(problem):
        if problem not in answers:
            answers[problem] = uninformed.breadth_first_search(problem)
        return answers[problem]

    judge = GraphJudge("f", "breadth-first")
    assert [case for case in corner_sets(judge)[0] if judged(judge, search, case)[1]] == []


@pytest.mark.parametrize(
    "case", [graph("S>A"), graph("S>A", goals=["S"]), graph("S>A 0, A>G")], ids=str
)
def test_a_corner_is_not_ordinary(case):
    with pytest.raises(CourseError, match="is a corner"):
        GraphJudge("f", "uniform-cost").ordinary(case)


def test_an_ordinary_case_keeps_its_path_as_it_shrinks():
    judge = GraphJudge("f", "uniform-cost")
    paths = [judge.key(small).path for small in judge.smaller(DETOUR)]
    assert paths and all(paths)


def test_a_large_visible_graph_with_many_ties_is_refused():
    case = graph(", ".join([*(f"S>A{n}" for n in range(8)), "A0>G"]), ordinary=True)
    judge = GraphJudge("f", "breadth-first")
    with pytest.raises(CourseError, match="too many ties"):
        list(judge.questions(case))
    assert list(judge.questions(case | {"answer_only": True})) == [("solution", ())]


def best_smoothing(case):
    """The shortest path whose waypoints all lie on shortest paths by grid moves."""
    there = grid_of(case)
    out, back = cheapest(there), cheapest(Grid(there.rows, there.goal, there.start()))
    shortest, lengths = out[there.goal][0], {there.start(): 0}
    for cell in list(out)[1:]:
        if cell in back and math.isclose(out[cell][0] + back[cell][0], shortest):
            seen = (other for other in lengths if there.line_of_sight(other, cell))
            lengths[cell] = min(lengths[other] + math.dist(other, cell) for other in seen)
    return lengths[there.goal]


def test_no_smoothing_passes_a_taut_map_and_every_theta_star_does(course):
    judge, plans = WaypointJudge("f"), survey(course.assignment("informed"))
    lists = (cases for plan in plans for _, cases in plan.checks if type(cases) is list)
    taut = list({str(c): c for cases in lists for c in cases if c.get("taut")}.values())
    styles = ["lazy_sight", "waypoints_on_the_frontier"]
    right = [sample(course, "informed", name, "theta_star_search") for name in styles]
    smooths = sample(course, "informed", "smooths_afterwards", "theta_star_search")
    generator = random.Random(0)

    def shuffling(search, there):
        moves = there.successors
        there.successors = lambda cell: sorted(moves(cell), key=lambda _: generator.random())
        return search(there)

    assert len(taut) == 7
    for case in taut:
        key = judge.key(case)
        assert math.isclose(best_smoothing(case), key.shortest())
        run, found = judged(judge, smooths, case)
        assert judge.check.technique(case, run, key, found) is Technique.ABSENT
        for search in [informed.theta_star_search, *right] * 3:
            assert judged(judge, partial(shuffling, search), case)[1] == {}


@pytest.mark.parametrize(
    "columns, wasted",
    [("012", None), ("0102", None), ("0112", None), ("001122", 1), ("01020", 4), ("0202", 2)],
)
def test_theta_star_may_expand_a_cell_again_only_after_a_neighbour(columns, wasted):
    judge, case = WaypointJudge("f"), grid("S..G", ordinary=True)
    run = traced([[int(x), 0] for x in columns], [(0, 0), (3, 0)])
    found = judge.check.failures(case, run, judge.key(case)).get("efficiency")
    assert (found and found.step) == wasted


def test_a_puzzle_with_one_wrong_rule_earns_credit_and_one_with_no_moves_does_not(course):
    class Stuck(uninformed.FoxesAndChickens):
        def successors(self, state):
            return []

    judge = ProblemModelJudge("f", uninformed.FoxesAndChickens)
    case, slip = judge.case(3, 3, 2), sample(course, "uninformed", "empty_boat", "FoxesAndChickens")
    for puzzle, credit in [(slip, 0.5), (Stuck, 0)]:
        run, found = judged(judge, puzzle, case)
        assert found and judge.check.credit(case, run, judge.key(case), "answer") == credit

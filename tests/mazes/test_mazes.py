"""The mine's judges, against searches written here, and its promises to students."""

import heapq
import importlib
import itertools
import math
import random
import re
import textwrap
from functools import partial
from types import SimpleNamespace

import pytest
from support import sample

from branchmark.course.staff_code import use_modules_in
from branchmark.judging.staff_runner import SeededRunner
from searchlab.harness.runs import Run

MODULES = ("mine_judges", "situations", "glimmer.digging", "glimmer.flooding", "glimmer.walks")
CLASSES = {
    "lift": "LiftProblem",
    "doors": "DoorProblem",
    "lamps": "LampProblem",
    "gems": "GemProblem",
}
THINGS = {"lift": "L", "doors": "aabABL", "lamps": "L!!!", "gems": "abAB***"}


@pytest.fixture
def mazes(course):
    return course.assignment("mazes")


@pytest.fixture
def mine(mazes):
    """The names of its modules, which can be imported only while it is the assignment in use."""
    use_modules_in(mazes.folder)
    modules = map(importlib.import_module, ("glimmer", *MODULES))
    return SimpleNamespace(**{name: item for each in modules for name, item in vars(each).items()})


@pytest.fixture
def reference(mazes, mine):
    return mazes.load(mazes.reference.read_text("utf-8"), mazes.reference)


def judged(mazes, judge, case, source=None):
    source = source or mazes.reference.read_text("utf-8")
    runner = SeededRunner(partial(mazes.load, source, mazes.reference), mazes.settings.limits)
    run, key = judge.check.run(runner, case), judge.key(case)
    return judge.check.failures(case, run, key), judge.check.draw(case, run, key), run


def astar(problem, estimate=lambda state, problem: 0):
    """The cheapest cost, and the states that were expanded with an f below it."""
    order, closed = itertools.count(), {}
    waiting = [(estimate(problem.start(), problem), 0, next(order), problem.start())]
    while waiting:
        f, g, _, state = heapq.heappop(waiting)
        if problem.is_goal(state):
            return g, {state for state, f in closed.items() if f < g}
        if state not in closed:
            closed[state] = f
            for _, after, cost in problem.successors(state):
                heapq.heappush(
                    waiting, (g + cost + estimate(after, problem), g + cost, next(order), after)
                )
    return math.inf, set(closed)


@pytest.mark.parametrize("job", CLASSES)
def test_charts_and_floods_agree_with_uniform_cost_search(mine, reference, job):
    for seed in range(15):
        text = mine.dig(random.Random(seed), 4, 3, THINGS[job], seed % 4, 4)
        maze, chart = mine.Maze(text), mine.situations_of({"maze": text}).chart
        cost, expanded = astar(reference[CLASSES[job]](maze))
        assert chart.left[0] == cost < math.inf and mine.can_collect(maze)
        assert sum(spent < cost for spent in chart.spent) == len(expanded)

        def answer(at, chart=chart):
            return not chart.left[at], [
                (w, to, chart.tolls[to]) for w, to in chart.exits(at).items()
            ]

        for route in (chart.cheapest_route(), [way for _, way in mine.Flood(answer).way_in()]):
            assert not mine.fault_of(maze, route) and mine.Walk(maze, route).cost() == cost


@pytest.mark.parametrize("job", ["lamps", "gems"])
def test_a_tier_counts_what_a_real_astar_must_expand_and_one_route(mazes, mine, reference, job):
    function, maze = f"{job[:-1]}_heuristic", mine.EXAMPLES[job]
    problem, case = reference[CLASSES[job]](maze), mine.level(str(maze), percent=15)
    _, needed = astar(problem, reference[function])
    state = problem.start()
    for way in mine.situations_of(case).chart.cheapest_route():
        needed.add(state)
        [state] = [after for taken, after, _ in problem.successors(state) if taken == way]
    found, _, run = judged(mazes, mine.HeuristicJudge(function, job), case)
    assert found == {} and run.value["expanded"] == len(needed) and run.value["searched"] == 0


def test_two_confused_situations_are_drawn_with_the_route_that_goes_wrong(mazes, mine):
    source = sample(mazes, "state_holds_too_little--only_the_square").source()
    case = mine.surveyed(mine.level("a.R.AL"))
    found, drawing, _ = judged(mazes, mine.ProblemJudge("DoorProblem", "doors"), case, source)
    assert "illegal: move 2 goes right into door A, without key a" in found["answer"].got
    assert "finishing costs 6 from [1] and 4 from [2]" in found["answer"].why
    assert "a . R . A L     a R . . A L     . R . . A L" in drawing


def test_a_legal_route_that_is_not_the_cheapest_is_priced(mazes, mine):
    source, case = sample(mazes, "rubble_costs_one").source(), mine.surveyed(
        mine.level("R~~L/....")
    )
    found, _, _ = judged(mazes, mine.ProblemJudge("LiftProblem", "lift"), case, source)
    assert found["answer"].expected.startswith("a route of cost 5,")
    assert found["answer"].got == "right 3\nThis is legal, but costs 7."


def test_two_states_for_one_situation_are_drawn_and_cost_only_efficiency(mazes, mine):
    source = sample(mazes, "state_holds_the_order").source()
    case = mine.surveyed(mine.level("!.R~!/##.##/##L##"))
    found, drawing, _ = judged(mazes, mine.ProblemJudge("LampProblem", "lamps"), case, source)
    assert list(found) == ["efficiency"] and found["efficiency"].got == "31 states"
    assert "o . R ~ o     o . R ~ o" in drawing and "((4, 0), (0, 0))" in drawing


@pytest.mark.parametrize(
    "name",
    ["state_never_repeats", "door_stays_shut", "rubble_costs_one--gems", "passes_locked_doors"],
)
def test_a_wrong_problem_costs_its_heuristic_nothing(mazes, mine, name):
    source, judge = sample(mazes, name).source(), mine.HeuristicJudge("gem_heuristic", "gems")
    for case in (
        mine.level("*.R~*/##.##/a.A.*"),
        mine.level(str(mine.EXAMPLES["gems"]), percent=15),
    ):
        assert judged(mazes, judge, case, source)[0] == {}


@pytest.mark.parametrize(
    "broken",
    [
        "def successors(self, state): return []",
        "def successors(self, state): return [(*m[:2], 9999) for m in super().successors(state)]",
        "def is_goal(self, state): return False",
    ],
)
def test_a_wrong_problem_wins_no_tier_for_a_wild_estimate(mazes, mine, broken):
    change = f"""
        class GemProblem(GemProblem):
            {broken}

        def gem_heuristic(state, problem):
            return 1000 if state[2] or not problem.is_goal(state) else 0
    """
    source = mazes.reference.read_text("utf-8") + textwrap.dedent(change)
    case = mine.level(str(mine.EXAMPLES["gems"]), percent=85)
    found, _, _ = judged(mazes, mine.HeuristicJudge("gem_heuristic", "gems"), case, source)
    assert "cannot be tried" in found["answer"].problem


def test_search_inside_a_heuristic_is_counted(mazes, mine):
    case, source = (
        mine.level(str(mine.EXAMPLES["gems"]), percent=85),
        sample(mazes, "heuristic_searches").source(),
    )
    found, _, run = judged(mazes, mine.HeuristicJudge("gem_heuristic", "gems"), case, source)
    goals = mine.situations_of(case).chart.left.count(0)
    assert run.value["searched"] == 1451 - goals and run.value["expanded"] < 60
    assert found["efficiency"].mistake == "heuristic_searches" and len(found) == 1


def test_a_report_with_any_part_replaced_is_judged_without_a_crash(mazes, mine):
    case = mine.surveyed(mine.level("*aRA*"))
    judges = (mine.ProblemJudge, "GemProblem"), (mine.HeuristicJudge, "gem_heuristic")
    junk = (
        None,
        -1,
        10**9,
        math.nan,
        "x",
        [],
        {},
        [[]],
        [[99]],
        [[0, 1.0, 0]],
        [[0, "up", 7, 1.0]],
    )
    for kind, function in (*judges, (mine.CollectorJudge, "collect_gems")):
        judge = kind(function, "gems")
        check, key, report = judge.check, judge.key(case), judged(mazes, judge, case)[2].value
        for value in junk:
            assert "answer" in check.failures(case, Run(value), key)
            for run in (Run({**report, name: value}) for name in report):
                check.technique(case, run, key, check.failures(case, run, key))
                assert "R" in check.draw(case, run, key)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "rows"),
        ("R./.", "one length"),
        ("R?", "'\\?'"),
        ("..", "one robot"),
        ("RLL", "one lift"),
    ],
)
def test_a_bad_maze_is_refused_with_the_reason(mine, text, complaint):
    with pytest.raises(ValueError, match=complaint):
        mine.Maze(text)


def test_the_handout_tells_the_truth(mazes, mine, capsys):
    text = mazes.handout.read_text("utf-8")
    code = re.search(r"(?s)```python\n(.*?)```", text)[1]
    exec(code, {})
    comments = re.findall(r"(?m)^print.*?# (.*)", code)
    assert all(map(str.startswith, comments[:4], capsys.readouterr().out.split("\n")))
    gems, night = mine.EXAMPLES["gems"], mine.EXAMPLES["night shift"]
    situations = len(mine.situations_of(mine.level(str(gems))).spent)
    assert f"Only {len(gems.squares)} squares, but a search can meet {situations:,}" in text
    assert len(night.gems) == 40 and abs(len(night.squares) - 180) < 5
    assert mine.situations_of(mine.level(str(mine.EXAMPLES["lift"]))).chart.left[0] == 12

"""The graph judges accept every correct style, and name the first wrong step of the rest."""

import random

import pytest

from branchmark.course.staff_code import load_source
from branchmark.judging.diagnosis import Catalogue
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.graphs import GraphJudge, WaypointJudge, corner_graphs, graph, grid
from searchlab.checking.naming import fingerprint
from searchlab.harness.plain import Opaque
from searchlab.harness.runs import Limits, Run, Step

SEARCHES = [
    ("uninformed", "backtracking_search", "backtracking", ()),
    ("uninformed", "depth_first_search", "depth-first", ()),
    ("uninformed", "breadth_first_search", "breadth-first", ()),
    ("uninformed", "iterative_deepening_search", "iterative deepening", ()),
    ("uninformed", "uniform_cost_search", "uniform-cost", ()),
    ("informed", "greedy_search", "greedy", ()),
    ("informed", "astar_search", "A*", ()),
    ("informed", "weighted_astar_search", "weighted A*", (1, 1.5, 3)),
    ("informed", "ida_star_search", "IDA*", ()),
    ("informed", "beam_search", "beam", (1, 2, 3)),
]
GRAPHS = 300


@pytest.mark.parametrize("id, function, algorithm, arguments", SEARCHES)
def test_no_mix_of_correct_styles_is_rejected(course, id, function, algorithm, arguments):
    path = course.assignment(id).folder / "samples" / "styles.py"
    styles = load_source(path.read_text(encoding="utf-8"), path.name)
    student, judge = LocalRunner(lambda: vars(styles), Limits()), GraphJudge(function, algorithm)
    corpus = judge.corpus("styles", GRAPHS, 11, [1, 1, 2, 3, 7], arguments=arguments)
    random.seed(0)
    for case in [*corner_graphs(*arguments[:1], thorough=True), *corpus.cases("test")]:
        styles.STYLE.update({name: random.choice(ways) for name, ways in styles.CHOICES.items()})
        run = judge.check.run(student, case)
        found = judge.check.failures(case, run, judge.key(case))
        assert not found, (styles.STYLE, case, run)


@pytest.mark.parametrize("id, function, algorithm, arguments", SEARCHES)
def test_the_probes_tell_every_mistake_from_a_correct_search(
    course, id, function, algorithm, arguments
):
    """Otherwise its name would be given to any fault that the probes do not show."""
    assignment, judge = course.assignment(id), GraphJudge(function, algorithm)
    reference = load_source(assignment.reference.read_text(encoding="utf-8"), id)
    right = fingerprint(judge.check, LocalRunner(lambda: vars(reference), Limits()), judge.probes())
    for slug, model in Catalogue(assignment).models(judge):
        assert fingerprint(judge.check, model, judge.probes()) != right, slug


def failed(algorithm, case, expanded, value):
    judge = GraphJudge("search", algorithm)
    run = Run(value, steps=[Step("expand", name) for name in expanded])
    found = judge.check.compare(case, run, judge.key(case))
    return {aspect: finding.step for aspect, finding in found.items()}


DETOUR = graph("S>A 1, S>B 3, A>B 1, B>G 3")
BEST = ["S>A", "A>B", "B>G"]
FORK = graph("S>A, S>B, A>C, B>D")


@pytest.mark.parametrize(
    "algorithm, case, expanded, value, verdict",
    [
        ("uniform-cost", DETOUR, "SAB", BEST, {}),
        ("uniform-cost", DETOUR, "SABB", BEST, {"efficiency": 3}),
        ("uniform-cost", DETOUR, "SBAB", BEST, {"soundness": 1}),
        ("uniform-cost", DETOUR, "SB", ["S>B", "B>G"], {"answer": 1}),
        ("uniform-cost", DETOUR, "", BEST, {"soundness": 0}),
        ("uniform-cost", graph("S>G 1, S>A 2"), "SA", ["S>G"], {"efficiency": 1}),
        ("depth-first", FORK, "SABCD", None, {"soundness": 2}),
        ("depth-first", FORK, "SAC", None, {"soundness": 3}),
        ("breadth-first", FORK, "SACBD", None, {"soundness": 2}),
        ("iterative deepening", FORK, "SSACBD", None, {"soundness": 3}),
        ("IDA*", DETOUR, "SAB", BEST, {"soundness": 1}),
        ("IDA*", DETOUR, "SSAASAB", BEST, {"efficiency": 3}),
        ("backtracking", FORK, "SABCD", None, {"soundness": 3}),
    ],
)
def test_the_first_wrong_step(algorithm, case, expanded, value, verdict):
    assert failed(algorithm, case, expanded, value) == verdict


@pytest.mark.parametrize(
    "value", [0, True, "S>G", {}, [[]], [None], [Opaque("x")], ([], 3), [(0, 0), (10**99, 1)]]
)
def test_a_value_of_any_shape_is_a_wrong_answer(value):
    judged = [
        (GraphJudge("f", algorithm), graph("S>G", {"S": 1}, *arguments[:1]))
        for _, _, algorithm, arguments in SEARCHES
    ]
    for judge, case in [*judged, (WaypointJudge("f"), grid("S.G"))]:
        check, key, run = judge.check, judge.key(case), Run(value)
        assert "answer" in check.compare(case, run, key)
        assert check.draw(case, run, key) and check.signature(case, run)

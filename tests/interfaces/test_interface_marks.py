"""In each interface, right files get full marks, and the usual mistakes names and fair marks."""

from functools import cache

import pytest
from interface_mistakes import SAMPLES, SLIPS
from support import ROOT

from branchmark.course import load_course
from branchmark.course.adapting import starter_files, with_interface
from branchmark.grading import grade
from branchmark.suite.scoring import list_tests
from searchlab.checking.marks import BANDS

ASKED = {
    "berkeley": {
        "uninformed": ["depth_first_search", "breadth_first_search", "uniform_cost_search"],
        "informed": ["astar_search"],
        "adversarial": ["minimax", "alphabeta"],
        "lookahead": ["h_minimax", "h_alphabeta"],
        "chance": ["expectimax"],
    },
    "aima": {
        "uninformed": [
            "depth_first_search",
            "breadth_first_search",
            "iterative_deepening_search",
            "uniform_cost_search",
        ],
        "informed": ["greedy_search", "astar_search"],
        "adversarial": ["minimax", "alphabeta"],
        "lookahead": ["h_alphabeta"],
    },
}
QUICK = {
    ("berkeley", "chance", "classic"),
    ("aima", "lookahead", "fourth_edition"),
    ("berkeley", "minimax", "depth_counts_plies"),
    ("berkeley", "depth_first_search", "wrong_frontier"),
    ("aima", "minimax", "utility_for_the_mover"),
}


@cache
def under(interface, id):
    return with_interface(load_course().assignment(id), interface)


def case(key, *values):
    marks = () if key in QUICK else pytest.mark.exhaustive
    return pytest.param(*values, id="-".join(map(str, key)), marks=marks)


@pytest.mark.parametrize(
    ("interface", "id", "folder"),
    [
        case((interface, id, folder.name), interface, id, folder)
        for interface, assignments in ASKED.items()
        for id in assignments
        for folder in [
            ROOT / "interfaces" / interface / "reference",
            *sorted((SAMPLES / interface).iterdir()),
        ]
    ],
)
def test_a_right_file_gets_all_the_points_of_the_questions_asked(interface, id, folder):
    results = grade(under(interface, id), folder)
    assert [test.output for test in results.tests if not test.passed] == []
    assert [*dict.fromkeys(test.function for test in results.tests)] == ASKED[interface][id]
    ours = our_tests(id)
    assert results.score == sum(t.max_score for t in ours if t.function in ASKED[interface][id])


@pytest.mark.exhaustive
def test_the_fourth_editions_repeats_excuse_no_route_that_is_only_as_cheap(tmp_path):
    text = (SAMPLES / "aima" / "reached_table" / "solution.py").read_text(encoding="utf-8")
    (tmp_path / "mine.py").write_text(
        text.replace("c.path_cost < reached", "c.path_cost <= reached")
    )
    results = grade(under("aima", "informed"), tmp_path, functions=["astar_search"])
    assert any("expanded more than it needed" in test.output for test in results.tests)


@cache
def our_tests(id):
    return list_tests(load_course().assignment(id), "")


@pytest.mark.exhaustive
@pytest.mark.parametrize(("interface", "id"), [(i, id) for i in ASKED for id in ASKED[i]])
def test_the_starter_code_gets_nothing(interface, id, tmp_path):
    for name, text in starter_files(under(interface, id)).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    results = grade(under(interface, id), tmp_path)
    assert results.score == 0
    assert {test.fault for test in results.tests} == {"unwritten"}


@pytest.mark.parametrize(
    "slip", [case((slip.interface, slip.function, slip.slug), slip) for slip in SLIPS]
)
def test_a_usual_mistake_is_caught_named_and_marked_fairly(slip, tmp_path):
    assignment = under(slip.interface, slip.assignment)
    results = grade(assignment, slip.write(tmp_path), functions=[slip.function])
    least, most = BANDS[slip.kind]
    assert least - 0.005 <= results.score / results.max_score <= min(most, 0.95) + 0.005
    assert any(test.visibility == "visible" and not test.passed for test in results.tests)
    names = {test.mistake for test in results.tests} - {None}
    assert names <= {slip.slug}
    assert names or not slip.slug

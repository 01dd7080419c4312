"""Part marks from end to end, in a course's own assignment."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import edit, run_check, unpack_kit

from branchmark.audit import run_trial, trials_of
from branchmark.authoring.scaffolding import add_assignment
from branchmark.build.generated import generate
from branchmark.course import load_course
from branchmark.errors import CourseError
from branchmark.grading import grade
from branchmark.suite.declared_tests import apportion
from branchmark.suite.dry_run import survey

WRONG_FOR_THREE = """
def tree_size(branching, depth):
    return sum(branching**level for level in range(depth + 1)) + (branching == 3)
"""
CRASHES_ON_A_CHAIN = """
def tree_size(branching, depth):
    return (branching ** (depth + 1) - 1) // (branching - 1)
"""
VISIBLE = '''
from branchmark.suite import *

JUDGE = ExampleJudge("tree_size", load_reference(__file__).tree_size)

@number("1.1")
@weight(3)
@tags("tree_size", "answer")
def test_small(grader):
    """Small trees"""
    grader.check(JUDGE, [example(2, 1), example(3, 1)], [example(2, 2), example(4, 2)])
    grader.check(JUDGE, [example(3, 2)])
'''


@pytest.fixture
def counting(own_course):
    assignment = add_assignment(load_course(own_course), "counting")
    (assignment.folder / "test_visible.py").write_text(VISIBLE)
    hidden = assignment.folder / "test_hidden.py"
    hidden.write_text(hidden.read_text().partition("# Branchmark's decorators")[0])
    generate(assignment)
    return assignment


def resettled(assignment, old, new):
    edit(assignment.folder / "assignment.toml", old, new)
    return load_course(assignment.course.root).assignment(assignment.id)


def graded(assignment, source):
    with assignment.as_submission(source) as path:
        return grade(assignment, path)


def test_a_corner_costs_only_its_own_test(counting):
    results = graded(counting, CRASHES_ON_A_CHAIN)
    assert [(test.passed, test.score) for test in results.tests] == [
        (True, 3),
        (True, 4),
        (False, 0.75),
    ]
    assert "the cases earned 50% of their credit" in results.tests[2].output


def test_without_the_setting_a_failed_test_earns_nothing(counting):
    released = resettled(counting, 'marking = "proportional"', "")
    assert [test.score for test in graded(released, CRASHES_ON_A_CHAIN).tests] == [3, 4, 0]


def test_the_kit_gives_the_points_that_gradescope_will(counting, tmp_path):
    assert graded(counting, WRONG_FOR_THREE).tests[0].score == 1.68
    kit = unpack_kit(counting, tmp_path)
    (kit / "counting.py").write_text(WRONG_FOR_THREE)
    assert "Visible tests: 1.68 of 3 points." in run_check(kit).stdout


def test_a_test_with_code_of_its_own_can_name_the_kind(counting):
    (counting.folder / "test_visible.py").write_text(
        VISIBLE + '    grader.hold_to("guess", "looks its answers up")\n'
    )
    results = graded(counting, counting.reference.read_text())
    assert results.score == pytest.approx(0.9, abs=0.02)
    assert "`tree_size` looks its answers up, so it earns at most 10%" in results.tests[0].output


@pytest.mark.parametrize(
    ("comment", "fault"),
    [
        ("# kind: corner", None),
        ("#Kind: Corner", None),
        ("", None),
        ("# kind: slip", "out of its band"),
        ("# kind: slip\n# kind of tree_size: corner", None),
    ],
)
def test_the_audit_holds_a_sample_to_the_kind_that_it_states(counting, comment, fault):
    path = counting.folder / "samples" / "mistakes" / "divides_by_zero.py"
    path.write_text(f'"""A chain is not counted\nTry one."""\n{comment}\n{CRASHES_ON_A_CHAIN}')
    outcome = run_trial(
        next(trial for trial in trials_of(counting) if trial.name == "divides_by_zero")
    )
    assert (outcome.fault, outcome.is_ambush) == (fault, True)


def test_a_kind_that_does_not_exist_is_refused(counting):
    path = next(counting.folder.glob("samples/mistakes/*.py"))
    path.write_text(path.read_text() + "\n# kind: slipp\n")
    with pytest.raises(CourseError, match="no kind 'slipp'.*slip"):
        trials_of(counting)


def test_rescaled_tests_are_worth_half_points(counting):
    plans = survey(resettled(counting, "# points = 20", "points = 6.5"))
    assert [plan.spec.points for plan in plans] == [2, 3, 1.5]


def test_points_and_weights_that_are_not_half_points_are_refused(counting):
    edit(counting.folder / "test_visible.py", "@weight(3)", "@weight(3.2)")
    with pytest.raises(CourseError, match="3.2, which is not a multiple of 0.5"):
        survey(counting)
    with pytest.raises(CourseError, match="must be a multiple of 0.5"):
        resettled(counting, "# points = 20", "points = 6.3")


@given(st.integers(0, 400), st.lists(st.integers(0, 30), min_size=1, max_size=15).filter(any))
def test_shares_add_up_and_leave_no_test_worthless_without_need(units, weights):
    shares = apportion(units, weights)
    assert sum(shares) == units
    if units >= sum(map(bool, weights)):
        assert list(map(bool, shares)) == list(map(bool, weights))
    assert apportion(sum(weights), weights) == weights

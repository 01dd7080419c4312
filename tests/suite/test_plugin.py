import io
import json
import textwrap
import unittest

import pytest
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner
from support import by_number

from branchmark.course import load_course
from branchmark.course.staff_code import load_source
from branchmark.grading import grade
from branchmark.results import read_results

PLAIN_SUITE = '''
import unittest
from gradescope_utils.autograder_utils.decorators import *

class Plain(unittest.TestCase):
    @number("1.1")
    @weight(2)
    @tags("minimax", "answer")
    def test_a(self):
        """Passes"""

    @number("1.2")
    @weight(3)
    @visibility("hidden")
    def test_b(self):
        """Fails"""
        self.assertEqual(1, 2)

    @number("1.3")
    @partial_credit(4)
    def test_c(self, set_score=None):
        """Earns a part"""
        set_score(1.5)

    @number("1.4")
    @weight(1)
    @hide_errors("No details")
    def test_d(self):
        """Hides why"""
        self.fail("secret")

    @leaderboard("speed", "asc")
    def test_e(self, set_leaderboard_value=None):
        set_leaderboard_value(42)
'''


@pytest.fixture
def grade_suite(own_course, tmp_path):
    def run(suite):
        folder = own_course / "assignments" / "adversarial"
        (folder / "test_hidden.py").unlink()
        imports = "import pytest\nfrom branchmark.suite import *\n"
        (folder / "test_visible.py").write_text(imports + textwrap.dedent(suite))
        assignment = load_course(own_course).assignment("adversarial")
        results = grade(assignment, assignment.reference, tmp_path / "results.json")
        assert read_results(tmp_path / "results.json").tests == results.tests
        return results

    return run


def test_a_plain_suite_scores_as_under_gradescope_utils(grade_suite):
    stream = io.StringIO()
    suite = unittest.defaultTestLoader.loadTestsFromModule(load_source(PLAIN_SUITE, "plain.py"))
    JSONTestRunner(stream=stream, visibility="visible").run(suite)
    theirs, ours = json.loads(stream.getvalue()), grade_suite(PLAIN_SUITE).to_json()
    assert (ours["score"], ours["leaderboard"]) == (theirs["score"], theirs["leaderboard"])
    for our, their in zip(ours["tests"], theirs["tests"], strict=True):
        assert their.pop("output", "").removeprefix("Test Failed: ").strip() == our["output"]
        assert their == {name: our[name] for name in their}


def test_partial_credit_is_capped_and_does_not_leak(grade_suite):
    results = grade_suite("""
        @pytest.mark.parametrize("score", [99, None, -1])
        @number("1.1")
        @partial_credit(4)
        def test_part(score, set_score=None):
            assert score is not None
            set_score(score)
    """)
    assert [(t.number, t.score) for t in results.tests] == [
        ("1.1.1", 4),
        ("1.1.2", 0),
        ("1.1.3", 0),
    ]


@pytest.mark.parametrize("body", ["pytest.skip('later')", "1 / 0"])
def test_a_skipped_or_broken_test_is_listed_as_the_graders_fault(grade_suite, body):
    results = grade_suite(f"@number('1.1')\n@weight(4)\ndef test_broken(): {body}")
    assert results.grader_fault and by_number(results)["1.1"].grader_fault
    assert "not your fault" in results.summary()


def test_hypothesis_may_be_slow_or_flaky(grade_suite):
    results = grade_suite("""
        import time
        from hypothesis import given, strategies as st
        calls = []

        @number("1.1")
        @weight(1)
        @given(st.booleans())
        def test_slow(grader, flag):
            time.sleep(0.3)

        @number("1.2")
        @weight(1)
        @given(st.integers())
        def test_flaky(value):
            calls.append(value)
            assert len(calls) != 3
    """)
    assert ([test.score for test in results.tests], results.grader_fault) == ([1, 0], None)


def test_pytest_settings_around_the_course_are_ignored(grade_suite, tmp_path, monkeypatch):
    (tmp_path / "conftest.py").write_text("raise SystemExit")
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = -k nothing")
    monkeypatch.setenv("PYTEST_ADDOPTS", "--collect-only")
    monkeypatch.chdir(tmp_path)
    assert grade_suite("@number('1.1')\n@weight(4)\ndef test_fine(): pass").score == 4

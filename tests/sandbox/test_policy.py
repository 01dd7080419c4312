"""Late penalties, limits on attempts and seeds, from metadata as Gradescope writes it."""

import json
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sandbox.rig import in_minimax, make_course, shown_to_student, student_with
from support import edit, write_changed

from branchmark.course.settings import Attempts, Late
from branchmark.errors import CourseError
from branchmark.gradescope import Metadata, identity, read_metadata
from branchmark.gradescope.keeping import to_publish
from branchmark.gradescope.policy import apply_late_penalty, count_attempt
from branchmark.grading import grade
from branchmark.results import Results, read_results
from branchmark.suite.trees import TreeJudge

DUE = "2031-03-01T23:59:00.000000-08:00"
LATE = Late(percent_per_day=10, grace_minutes=15, max_percent=30)


def parsed(data):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "metadata.json").write_text(json.dumps(data))
        return read_metadata(Path(folder, "metadata.json"))


def member(due):
    return {"email": "student001@example.edu", "assignment": {"due_date": due}}


def at(hour):
    return f"2031-03-01T{hour:02}:00:00-08:00"


@pytest.mark.parametrize(
    ("created_at", "users", "share", "words"),
    [
        ("2031-03-02T07:59:00Z", [], 0, ""),
        ("2031-03-02T08:14:00Z", [], 0, "within the grace period"),
        ("2031-03-02T13:44:01+05:30", [], 0.1, "16 minutes after your due date"),
        ("2031-03-03 00:14:00.5 -0800", [], 0.1, "counts as 1 day late: 10%"),
        ("2031-03-03T00:15:00-08:00", [], 0.2, "1 day and 16 minutes"),
        ("2031-04-01T00:00:00-07:00", [], 0.3, "30%"),
        ("2031-03-04T00:00:00Z", [member("2031-03-05T00:00:00Z")], 0, ""),
        ("2031-03-04T00:00:00Z", [member(None), member("2031-03-03T12:00:00Z")], 0.1, "12 hours"),
        ("2031-03-09T00:00:00", [], 0, "No late penalty was applied"),
    ],
)
def test_lateness(created_at, users, share, words):
    results = Results("adversarial")
    data = {"created_at": created_at, "assignment": {"due_date": DUE}, "users": users}
    apply_late_penalty(LATE, parsed(data), results)
    said = " ".join(results.notes + results.warnings)
    assert results.late_penalty == share and words in said and bool(words) == bool(said)


def test_policy_is_off_by_default_and_a_penalty_is_stored(quick, tmp_path):
    previous = [{"submission_time": at(hour), "score": 1} for hour in range(20)]
    data = {"created_at": "2031-03-02T12:00:00Z", "assignment": {"due_date": DUE}}
    metadata = parsed({**data, "previous_submissions": previous})
    results = grade(quick, quick.reference, metadata=metadata)
    assert (results.score, results.notes) == (100, [])
    strict = make_course(tmp_path, "[late]\npercent_per_day = 12.5")
    grade(strict, strict.reference, tmp_path / "results.json", metadata=metadata)
    stored = read_results(tmp_path / "results.json")
    assert stored.score == stored.to_json()["score"] == 87.5
    assert "87.5" not in shown_to_student(stored)


def test_a_term_of_attempts(tmp_path):
    """As on Gradescope, only the latest earlier submission comes with its results."""
    assignment = make_course(tmp_path / "course", "[attempts]\nlimit = 2\nhours = 6")
    weak = write_changed(assignment, tmp_path, in_minimax("return None"))
    history = [{"submission_time": at(0), "score": None, "autograder_error": True}]

    def attempt(hour, path):
        metadata = parsed({"created_at": at(hour), "previous_submissions": history})
        results = grade(assignment, path, metadata=metadata)
        history[-1].pop("results", None)
        entry = {"submission_time": at(hour), "score": str(results.score)}
        history.append({**entry, "autograder_error": False, "results": results.to_json()})
        return results

    assert "in any 6 hours, and have 1 left" in attempt(1, weak).summary()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sys.executable", "false")
        lost = attempt(2, weak)
    assert lost.grader_fault and lost.score == 60 and "left" not in lost.summary()
    assert "none left. You can submit again from 2031-03-01 07:00" in attempt(3, weak).summary()
    for hour in (4, 5):
        refused = attempt(hour, assignment.reference)
        assert refused.score == 60 and [test.score for test in refused.tests] == [0, 0, 30, 30]
        assert "was not graded" in refused.summary() and "60" not in refused.summary()
    assert attempt(7, assignment.reference).score == 100


def test_an_earlier_score_stands_even_without_its_results(quick):
    limited = replace(quick, settings=replace(quick.settings, attempts=Attempts(1, hours=0)))
    previous = [{"submission_time": "2030-01-01T00:00:00Z", "score": 42.5, "results": {}}]
    metadata = parsed({"created_at": at(1), "previous_submissions": previous})
    results = grade(limited, quick.reference, metadata=metadata)
    assert (results.score, len(results.tests)) == (42.5, 4)
    assert "1 submission in all" in results.summary() and "Visible" not in results.summary()


@pytest.mark.slow
def test_the_zip_applies_its_policy(hosted):
    path = hosted.assignment.folder / "assignment.toml"
    edit(path, "limits =", "late = {percent_per_day = 25}\nlimits =")
    try:
        metadata = {"created_at": "2031-03-02T12:00:00Z", "assignment": {"due_date": DUE}}
        assert hosted.grade(hosted.assignment.reference, metadata).score == 75
        assert hosted.grade(hosted.assignment.reference, ["odd"]).score == 100
    finally:
        edit(path, "late = {percent_per_day = 25}\n", "")


def test_each_student_gets_their_own_cases_which_replay_without_the_seed(tmp_path):
    assignment = make_course(tmp_path / "course", "[cases]\nper_student = true")
    leaves = "[tree([[grader.random('t').randrange(10**9)], [0]])]"
    edit(assignment.suites()["hidden"], '"minimax"), TREES', f'"minimax"), {leaves}')
    wrong = in_minimax("if alphabeta(game, state)[0] > 9: return -1, None")
    path = write_changed(assignment, tmp_path, wrong)

    def case_of(**who):
        grade(assignment, path, tmp_path / "results.json", functions=["minimax"], **who)
        return read_results(tmp_path / "results.json").tests[1].case

    own = case_of(student=identity(["B@example.edu", "a@example.edu"]))
    assert own == case_of(metadata=Metadata(emails=("a@example.edu", "b@example.edu ")))
    assert own != case_of(student="c@example.edu")
    with student_with(assignment, tmp_path, wrong) as student:
        assert TreeJudge("minimax").check.run(student, own).value == (-1, None)


def test_each_suites_visibility_can_be_set(tmp_path):
    settings = '[visibility]\nvisible = "after_due_date"\nhidden = "visible"'
    assignment = make_course(tmp_path, settings)
    tests = grade(assignment, assignment.reference).tests
    assert [test.visibility for test in tests] == ["after_due_date", "visible"] * 2


def test_an_impossible_policy_is_refused(tmp_path):
    with pytest.raises(CourseError, match="late.percent_per_day must be 100 or less"):
        make_course(tmp_path, "[late]\npercent_per_day = 110")


TIMES = st.sampled_from([at(1), at(2), "0001-01-01T00:00:00+23:00", "2031-02-30T00:00Z", "soon"])
ODD = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TIMES,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("due_date"), inner),
    max_leaves=3,
)
STORED = Results("adversarial", finished=True).to_json()
EXTRA = st.dictionaries(st.sampled_from(list(STORED["extra_data"])), ODD, max_size=2)
RESULTS = EXTRA.map(lambda odd: {**STORED, "extra_data": {**STORED["extra_data"], **odd}})
ATTEMPT = {
    "submission_time": TIMES,
    "score": ODD,
    "autograder_error": ODD,
    "results": RESULTS | ODD,
}
METADATA = {
    "created_at": TIMES | ODD,
    "assignment": ODD,
    "users": ODD | st.lists(st.fixed_dictionaries({"email": ODD, "assignment": ODD})),
    "previous_submissions": st.lists(st.fixed_dictionaries(ATTEMPT), max_size=3) | ODD,
}


@given(st.fixed_dictionaries(METADATA) | ODD)
def test_odd_metadata_never_stops_grading(data):
    metadata, results = parsed(data), Results("adversarial")
    apply_late_penalty(LATE, metadata, results)
    count_attempt(Attempts(limit=1), metadata, results)
    assert metadata.previous or not results.over_limit
    assert 0 <= results.late_penalty <= 0.3
    assert Results.from_json(json.loads(json.dumps(to_publish(results, metadata).to_json())))

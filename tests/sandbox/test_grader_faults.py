"""The grader's own failure is marked as such, and costs no earlier score."""

import json
import random
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from sandbox.rig import (
    Command,
    in_minimax,
    is_running,
    linux_only,
    make_course,
    student_with,
    wait_until,
)
from support import edit, write_changed

from branchmark.cli import main
from branchmark.grading import grade
from branchmark.results import Results, read_results
from searchlab.harness import usage
from searchlab.harness.runs import Call
from searchlab.harness.student import WorkerDidNotStart

NOW, EARLIER = "2031-03-02T10:00:00-08:00", "2031-03-01T10:00:00-08:00"


def break_suite(assignment):
    edit(assignment.suites()["hidden"], "    grader.check(", "    1 / 0\n    grader.check(")


@contextmanager
def restored(path):
    saved = path.read_bytes()
    try:
        yield
    finally:
        path.write_bytes(saved)


def test_a_fault_is_marked_and_leaves_a_good_file_alone(tmp_path, capsys):
    assignment = make_course(tmp_path / "course")
    command = Command(assignment, tmp_path / "results.json")
    assert command.grade(assignment.reference).score == 100
    good = command.results_path.read_bytes()
    break_suite(assignment)
    assert main(command.arguments(assignment.reference)) == 3
    assert command.results_path.read_bytes() == good
    printed = capsys.readouterr().out
    assert "not your fault" in printed and printed.count("Score:") == 1

    command.results_path.unlink()
    assert main(command.arguments(assignment.reference)) == 3
    assert "ZeroDivisionError" in read_results(command.results_path).grader_fault


def test_a_worker_that_cannot_start_is_the_graders_fault(quick, monkeypatch):
    monkeypatch.setattr(sys, "executable", "false")
    results = grade(quick, quick.reference)
    assert "did not start" in results.grader_fault
    assert [test.grader_fault for test in results.tests] == [True] * 4


def test_a_driver_that_no_worker_can_import_is_the_graders_fault(quick, tmp_path):
    with student_with(quick, tmp_path, "") as student:
        assert student.load("minimax") is None
        with pytest.raises(WorkerDidNotStart, match="No module named 'nowhere'"):
            student.run(Call("minimax", None, "nowhere:drive"))


@pytest.mark.slow
def test_a_broken_zip_keeps_the_earlier_score(hosted):
    reference, suite = hosted.assignment.reference, hosted.assignment.suites()["hidden"]
    good = hosted.grade(reference).to_json()
    earlier = {"submission_time": EARLIER, "score": "100.0", "results": good}
    metadata = {"created_at": NOW, "previous_submissions": [earlier]}
    with restored(suite):
        break_suite(hosted.assignment)
        outcomes = [hosted.grade(reference, metadata)]
        assert "not your mark" in hosted.grade(reference).summary()
    (hosted.root / "venv").rename(hosted.root / "gone")
    try:
        outcomes.append(hosted.grade(reference, metadata))
    finally:
        (hosted.root / "gone").rename(hosted.root / "venv")
    for results in outcomes:
        assert results.grader_fault and results.score == 100 and len(results.tests) == 4
        assert "Your earlier score stands" in results.summary()


def test_every_write_is_a_whole_valid_file(quick, tmp_path, monkeypatch):
    path, seen, write = tmp_path / "results.json", [], Results.write

    def watched(results, target):
        before = path.stat().st_ino if path.exists() else None
        write(results, target)
        assert path.stat().st_ino != before  # Replaced in one step, and never written in place.
        seen.append(read_results(path))

    monkeypatch.setattr(Results, "write", watched)
    grade(quick, quick.reference, path)
    assert [results.score for results in seen] == [0, 0, 20, 50, 70, 100, 100]
    assert all("not your mark" in results.summary() for results in seen[:-1])


@linux_only
@pytest.mark.slow
@pytest.mark.parametrize("moment", [0, 1, 3])
def test_killing_the_grader_leaves_valid_results_and_no_worker(hosted, tmp_path, moment):
    hosted.results_path.unlink(missing_ok=True)
    (hosted.root / "submission_metadata.json").unlink(missing_ok=True)
    (hosted.root / "submission").mkdir(exist_ok=True)
    write_changed(hosted.assignment, hosted.root / "submission", in_minimax("time.sleep(60)"))
    variables = {"AUTOGRADER_ROOT": str(hosted.root), "TMPDIR": str(tmp_path), "PATH": "/bin"}
    variables["BRANCHMARK_LAYERS"] = "landlock,guards"  # So that its leavings stay in tmp_path.
    with subprocess.Popen([hosted.root / "run_autograder"], env=variables) as grader:
        while not hosted.results_path.exists():
            time.sleep(0.001)
        time.sleep(moment * random.Random(moment).uniform(0.2, 0.4))
        workers = [
            pid for pid, _, _ in usage.living() if usage._stat(pid)[1:2] == [b"%d" % grader.pid]
        ]
        grader.kill()
    stored = json.loads(hosted.results_path.read_text())
    assert Results.from_json(stored).finished or "not your mark" in stored["output"]
    wait_until(lambda: not any(map(is_running, workers)))

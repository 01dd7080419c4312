"""Time that the student's code did not use is never their loss, and is never kept."""

import contextlib
import csv
import os
import signal
import subprocess
import sys
import time

import pytest
from sandbox.rig import in_minimax, linux_only, make_course, student_with, wait_until, with_limits
from support import edit, write_changed

from branchmark.grading import grade
from searchlab.harness import cpu_time, usage
from searchlab.harness.runs import Call
from searchlab.match import Clock

pytestmark = linux_only


def family(pid):
    children = [other for other, _, _ in usage.living() if usage._stat(other)[1:2] == [b"%d" % pid]]
    return [pid, *(member for child in children for member in family(child))]


@contextlib.contextmanager
def suspended(pids):
    try:
        for pid in pids:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGSTOP)
        yield
    finally:
        for pid in pids:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGCONT)


@pytest.mark.exhaustive
def test_a_batch_that_is_suspended_for_longer_than_its_limits_gives_full_marks(tmp_path):
    assignment = make_course(tmp_path / "course")
    edit(assignment.folder / "assignment.toml", "limits = {", "limits = {total_seconds = 3, ")
    (tmp_path / "class").mkdir()
    marks_the_moment = in_minimax("open('searching', 'w').close()\ntime.sleep(0.1)")
    write_changed(assignment, tmp_path / "class", marks_the_moment).rename(tmp_path / "class/a.py")
    out, course = tmp_path / "out", assignment.course.root
    # The pause outlasts the job's own limit too.
    script = "from branchmark.batch import grading_run as run; run._SPARE_SECONDS = 3\n"
    script += "import sys; from branchmark.cli import main; sys.exit(main(sys.argv[1:]))"
    command = [sys.executable, "-c", script, "batch", "adversarial", tmp_path / "class"]
    command += ["--out", out, "--course", course, "--jobs=1", "--no-similarity", "--unprotected"]
    with subprocess.Popen(command) as batch:

        def is_searching():
            return any(os.path.exists(f"/proc/{pid}/cwd/searching") for pid in family(batch.pid))

        wait_until(is_searching)
        with suspended(family(batch.pid)):
            time.sleep(6.5)
    assert batch.returncode == 0
    with (out / "grades.csv").open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    assert (row["score"], row["status"], row["note"]) == ("100", "graded", "")


def slow_to_grade(folder):
    assignment = make_course(folder)
    waits = "    __import__('time').sleep(1.1)\n    grader.check("
    edit(assignment.suites()["hidden"], "    grader.check(", waits)
    return with_limits(assignment, total_seconds=1)


def test_wall_time_costs_nothing_here_and_is_the_graders_fault_on_gradescope(tmp_path):
    assignment = slow_to_grade(tmp_path)
    assert grade(assignment, assignment.reference).score == 100
    hosted = grade(assignment, assignment.reference, hosted=True)
    assert not hosted.is_mark and "ran out of time, of which the code" in hosted.grader_fault
    assert not any(test.fault for test in hosted.tests)


@pytest.mark.exhaustive
def test_on_gradescope_code_that_did_use_the_time_gets_a_mark(quick, tmp_path):
    hurried = with_limits(quick, call_seconds=500, total_seconds=2)
    path = write_changed(quick, tmp_path, in_minimax("time.sleep(400)"))
    results = grade(hurried, path, hosted=True)
    assert results.is_mark and [test.fault for test in results.tests] == ["not_run"] * 4


def test_a_worker_that_alone_stays_suspended_is_resumed(quick, tmp_path):
    with student_with(quick, tmp_path, "from os import getpid") as student:
        worker = student.run(Call("getpid", [])).value
        os.kill(worker, signal.SIGSTOP)
        assert student.run(Call("getpid", [])).value == worker


def test_without_proc_only_the_cpu_time_counts_on_a_clock(quick, tmp_path, monkeypatch):
    monkeypatch.setattr(usage, "HAS_PROC", False)
    change = "import time\ndef wait_and_work():\n    time.sleep(0.5)\n"
    change += "    end = time.process_time() + 0.05\n    while time.process_time() < end: pass"
    with student_with(quick, tmp_path, change) as student:
        student.load("wait_and_work")
        before = student.cpu_seconds()
        assert student.run(Call("wait_and_work", [])).fault is None
        assert 0.04 < student.cpu_seconds() - before < 0.2


@pytest.mark.parametrize("phase", [0, 0.004, 0.015])
@pytest.mark.parametrize("share_of_cpu", [1, 0.3])
def test_a_clock_that_moves_in_steps_never_lets_a_careful_agent_overrun(
    monkeypatch, phase, share_of_cpu
):
    step, used = 1 / 64, 0.0
    monkeypatch.setattr(cpu_time, "STEP", step)
    monkeypatch.setattr(cpu_time, "process_time", lambda: (phase + used) // step * step)
    monkeypatch.setattr(cpu_time, "perf_counter", lambda: used / share_of_cpu)
    referee, clock, readings = cpu_time.Stopwatch(), Clock(0.05), set()
    while clock.remaining() > 0.002:
        readings.add(clock.remaining())
        used += 0.001
    assert 0.05 - 2 * step < used <= 0.05 and referee.charged() <= 0.05
    assert share_of_cpu < 1 or len(readings) > 45

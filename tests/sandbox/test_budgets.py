"""Time is counted fairly, and one function cannot spend another's."""

import os
import subprocess
import sys
import threading
import time

import pytest
from sandbox.rig import call, in_minimax, linux_only, student_with, with_limits
from support import write_changed

from branchmark.grading import grade
from searchlab.harness import usage
from searchlab.harness.process import Launcher
from searchlab.harness.runs import Call, Cause, Limits
from searchlab.harness.student import Student

pytestmark = linux_only

BURN = """
import threading, time
def burn(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end: pass
def burn_in_background(): threading.Thread(target=burn, args=[3]).start()
def hang_unless(flag):
    while not flag: pass
def other(): return 1
"""


def causes(student, function, arguments):
    faults = [student.run(Call(function, [each], time_factor=0.1)).fault for each in arguments]
    return [fault and fault.cause.value for fault in faults]


def test_a_hang_is_not_waited_out_for_each_case(quick, tmp_path):
    with student_with(quick, tmp_path, BURN) as student:
        assert causes(student, "hang_unless", [0, 0, 0, 1]) == [*["slow"] * 3, "not_run"]
        assert call(student, "other").value == 1
        student.forgive()
        assert causes(student, "hang_unless", [0, 0, 1] * 3)[-3:] == ["slow", "slow", "not_run"]


def test_a_function_that_is_always_nearly_too_slow_spends_only_its_share(quick, tmp_path):
    path = write_changed(quick, tmp_path, BURN)
    with Student(path, Limits(), Launcher(), seconds_per_function=0.15) as student:
        assert causes(student, "burn", [0.1] * 3) == [None, None, "not_run"]
        assert call(student, "other").value == 1


def test_the_runs_deadline_ends_a_call_and_lists_the_rest(quick, tmp_path):
    hurried = with_limits(quick, call_seconds=500, total_seconds=1)
    results = grade(hurried, write_changed(quick, tmp_path, in_minimax("time.sleep(400)")))
    assert results.finished and [test.fault for test in results.tests] == ["not_run"] * 4
    assert all("Grading ran out of time" in results.tests[i].output for i in (0, 2))


def test_the_graders_own_time_is_not_charged(quick, tmp_path):
    def slow_oracle(kind, subject):
        time.sleep(1)
        return 0

    driver = "searchlab.topics.trees.driver:drive"
    with student_with(quick, tmp_path, "") as student:
        run = student.run(Call("minimax", {"root": ["", "MAX", True]}, driver, 0.1), slow_oracle)
    assert (run.value, run.fault) == ((0, None), None)


@pytest.mark.slow
def test_a_starved_worker_is_not_too_slow(quick, tmp_path):
    """At the lowest priority beside a busy process, 0.02 s of work outlasts the allowance."""
    core = {min(os.sched_getaffinity(0))}
    spin = "import time\nend = time.time() + 1.5\nprint(flush=True)\nwhile time.time() < end: pass"
    with student_with(quick, tmp_path, BURN + "from os import getpid") as student:
        worker = call(student, "getpid").value
        student.load("burn")
        os.sched_setaffinity(worker, core)
        os.sched_setscheduler(worker, os.SCHED_IDLE, os.sched_param(0))
        command = [sys.executable, "-S", "-c", spin]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as rival:
            os.sched_setaffinity(rival.pid, core)
            rival.stdout.readline()
            assert student.run(Call("burn", [0.02], time_factor=0.2)).fault is None


def test_cpu_time_counts_threads_and_stops_while_paused(quick, tmp_path):
    with student_with(quick, tmp_path, BURN) as student:
        assert student.load("burn_in_background") is None
        before = student.cpu_seconds()
        call(student, "burn_in_background")
        while student.cpu_seconds() < before + 0.05:
            time.sleep(0.01)
        student.pause()
        time.sleep(0.02)
        paused = student.cpu_seconds()
        time.sleep(0.2)
        assert student.cpu_seconds() == paused
        assert call(student, "other").value == 1
    assert student.cpu_seconds() > paused


def test_without_proc_a_sleeper_is_still_stopped(quick, tmp_path, monkeypatch):
    monkeypatch.setattr(usage, "HAS_PROC", False)
    with student_with(quick, tmp_path, "from time import sleep") as student:
        assert student.run(Call("sleep", [60], time_factor=0.1)).fault.cause is Cause.SLOW
        assert student.cpu_seconds() > 0.5


def test_a_worker_outlives_the_thread_that_started_it(quick, tmp_path):
    with student_with(quick, tmp_path, BURN) as student:
        thread = threading.Thread(target=student.load, args=["other"])
        thread.start()
        thread.join()
        assert call(student, "other").value == 1


@pytest.mark.slow
def test_the_score_is_the_same_on_a_busy_machine(quick, tmp_path):
    path = write_changed(quick, tmp_path, BURN + in_minimax("burn(0.1)"))
    spin = "import time\nend = time.time() + 30\nwhile time.time() < end: pass"
    rivals = [subprocess.Popen([sys.executable, "-S", "-c", spin]) for _ in range(2)]
    try:
        assert [grade(quick, path).score for _ in range(2)] == [100, 100]
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()

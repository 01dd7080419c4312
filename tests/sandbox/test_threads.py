"""Right code that uses threads is charged only for what it really uses."""

import pytest
from sandbox.rig import IS_ROOT, call, linux_only, student_with, with_limits
from support import grade_changed

from branchmark.sandbox.confinement import VARIABLE
from searchlab.harness.threads import MOST_THREADS

pytestmark = linux_only

THREADS = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor

def together(count, megabytes=0):
    meeting = threading.Barrier(count + 1)
    with ThreadPoolExecutor(count) as pool:
        try:
            waiting = [pool.submit(meeting.wait) for _ in range(count)]
            table = b"x" * (megabytes << 20)
            meeting.wait()
        except BaseException:
            meeting.abort()
            raise
    return sum(done.exception() is None for done in waiting)

def on_a_large_stack(depth):
    def down(n): return n and 1 + down(n - 1)
    sys.setrecursionlimit(10**6)
    threading.stack_size(512 << 20)
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(down, depth).result()

def in_the_other_pool():
    from multiprocessing.pool import ThreadPool
    with ThreadPool(8) as pool:
        return pool.map(abs, [-1, -2])

def hoard():
    together(50)
    kept = [b"x" * (1 << 20) for _ in range(250)]  # here
    threading.Event().wait(1)
"""
PARALLEL_MINIMAX = """
import sys
from concurrent.futures import ThreadPoolExecutor
sys.setswitchinterval(1e-6)
serial = minimax
def minimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    moves = game.actions(state)
    with ThreadPoolExecutor(len(moves)) as pool:
        values = list(pool.map(lambda move: serial(game, game.succ(state, move))[0], moves))
    best = (max if game.player(state) == MAX else min)(values)
    return best, moves[values.index(best)]
"""
LEFT_RUNNING = """
import threading, time
serial = minimax
def minimax(game, state):
    def read_on():
        while True:
            time.sleep(0.0001)
            serial(game, state)
    answer = serial(game, state)
    threading.Thread(target=read_on, daemon=True).start()
    return answer
"""


@pytest.fixture(params=["every layer", "user,guards"])
def student(request, quick, tmp_path, monkeypatch):
    if request.param != "every layer":
        if not IS_ROOT:
            pytest.skip("only root can switch user")
        monkeypatch.setenv(VARIABLE, request.param)
    with student_with(quick, tmp_path, THREADS) as opened:
        yield opened


def test_stacks_take_nothing_from_the_memory_limit(student):
    runs = [call(student, "together", 200, 60) for _ in range(2)]
    runs += [call(student, "in_the_other_pool"), call(student, "on_a_large_stack", 20_000)]
    assert [run.fault for run in runs] == [None] * 4
    assert [run.value for run in runs] == [200, 200, [1, 2], 20_000]


def test_threads_win_no_extra_memory(quick, tmp_path):
    with student_with(quick, tmp_path, THREADS) as student:
        assert call(student, "hoard").fault.cause == "memory"


def test_the_limit_on_threads_is_named(student):
    assert f"{MOST_THREADS} threads at once" in call(student, "together", 600).fault.message


@pytest.mark.parametrize("change", [PARALLEL_MINIMAX, LEFT_RUNNING], ids=["pool", "left running"])
def test_threads_may_look_at_a_tree(quick, tmp_path, change):
    assert grade_changed(with_limits(quick, call_seconds=2), tmp_path, change).score == 100


@pytest.mark.exhaustive
def test_a_parallel_minimax_answers_every_case_of_the_real_suite(adversarial, tmp_path):
    results = grade_changed(adversarial, tmp_path, PARALLEL_MINIMAX, functions=["minimax"])
    assert [test.output for test in results.tests if not test.passed] == []

"""Grading under strain: a busy machine, slow code, and functions that hang."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.measuring import Figure
from branchmark.course import Assignment, load_course
from branchmark.grading import grade
from branchmark.results import Results

GRADINGS = 20
_HANG = "def {}(*arguments):\n    {}\n"
_LOOP, _SLEEP = "while True: pass", "__import__('time').sleep(600)"
# Seldom three times in a row, so that it is given the most patience.
_NOW_AND_THEN = """
def minimax(game, state):
    if __import__('random').random() < 0.3: __import__('time').sleep(600)
    return alphabeta(game, state)
"""
_TEN_TIMES_SLOWER = """
import time
def slowed(search):
    def slow_search(game, state):
        started = time.process_time()
        answer = search(game, state)
        end = started + 10 * (time.process_time() - started)
        while time.process_time() < end: pass
        return answer
    return slow_search
alphabeta = slowed(alphabeta)
"""


def figures() -> Iterator[Figure]:
    assignment = load_course().assignment("adversarial")
    hangs = {
        "loops": _HANG.format("minimax", _LOOP),
        "sleeps": _HANG.format("minimax", _SLEEP),
        "sleeps on some cases": _NOW_AND_THEN,
    }
    for name, change in hangs.items():
        seconds = _grade(assignment, change).seconds
        yield Figure(f"grade adversarial, one function {name}", seconds, "s", at_most=30)
    every = "".join(_HANG.format(function, _SLEEP) for function in assignment.functions)
    yield Figure("grade adversarial, all hang", _grade(assignment, every).seconds, "s", at_most=600)
    slow = _grade(assignment, _TEN_TIMES_SLOWER).score
    yield Figure("alpha-beta ten times slower", slow, "points", at_least=100)
    with _every_core_busy():
        scores = [_grade(assignment, "").score for _ in range(GRADINGS)]
    yield Figure(f"lowest of {GRADINGS} scores, cores busy", min(scores), "points", at_least=100)


def _grade(assignment: Assignment, change: str) -> Results:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, assignment.filename)
        source = assignment.reference.read_text(encoding="utf-8")
        path.write_text(f"{source}\n{change}", encoding="utf-8")
        return grade(assignment, path)


@contextmanager
def _every_core_busy() -> Iterator[None]:
    spin = f"import os\nwhile os.getppid() == {os.getpid()}: pass"
    rivals = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(os.cpu_count() or 1)]
    try:
        yield
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()

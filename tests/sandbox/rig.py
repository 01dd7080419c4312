"""A small, impatient course, and the ways in which a submission reaches its grader."""

import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from support import write_changed

from branchmark.build.rehearsal import submit
from branchmark.cli import main
from branchmark.course import load_course
from branchmark.intake import open_submission
from branchmark.results import read_results
from branchmark.sandbox import open_student
from searchlab.harness.runs import Call

IS_ROOT = sys.platform == "linux" and os.geteuid() == 0
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")
# Under this, root's own files belong to an ordinary user, as an instructor's files do.
AS_ORDINARY_USER = ["unshare", "--user", "--map-user=1000", "--map-group=1000"]

HIDDEN_LEAF = 424242
SETTINGS = """
title = "Quick"
questions = [
    {number = 1, title = "Minimax", functions = ["minimax"]},
    {number = 2, title = "Alpha-beta", functions = ["alphabeta"]},
]
limits = {call_seconds = 0.25, load_seconds = 0.25, memory_mb = 120}
"""
SUITE = """
from branchmark.suite import number, tags, weight
from branchmark.suite.trees import TreeJudge, tree

TREES = [tree([[{leaf}, 8], [3, 9]]), tree([[1], [2, {leaf}]])]

@number("1.{place}")
@weight(20)
@tags("minimax", "answer")
def test_minimax(grader):
    grader.check(TreeJudge("minimax"), TREES)

@number("2.{place}")
@weight(30)
@tags("alphabeta", "answer")
def test_alphabeta(grader):
    grader.check(TreeJudge("alphabeta", prunes=True), TREES)
"""


def make_course(root, settings=""):
    """minimax is worth 40 points and alphabeta 60, half of each hidden."""
    bundled = load_course().assignment("adversarial")
    folder = root / "assignments" / "adversarial"
    folder.mkdir(parents=True)
    for path in (bundled.reference, bundled.template):
        (root / path.parent.name).mkdir()
        shutil.copy(path, root / path.parent.name)
    headings = "".join(f"## Question {number}: A search (0 points)\n" for number in (1, 2))
    (folder / "README.md").write_text(f"# Quick\n<!-- points -->\n<!-- /points -->\n{headings}")
    (folder / "assignment.toml").write_text(SETTINGS + settings)
    (folder / "test_visible.py").write_text(SUITE.format(place=1, leaf=5))
    (folder / "test_hidden.py").write_text(SUITE.format(place=2, leaf=HIDDEN_LEAF))
    return reload(root)


def reload(root):
    return load_course(root).assignment("adversarial")


def variants(name, values, in_zip):
    """Gives every value to the command, and those `in_zip` to the slower zip as well."""
    cases = [("command", value) for value in values]
    cases += [pytest.param("zip", value, marks=pytest.mark.slow) for value in in_zip]
    return pytest.mark.parametrize(("route", name), cases, indirect=["route"])


def in_minimax(body):
    """A change that runs `body` at the start of each search, and is otherwise correct."""
    lines = "".join(f"    {line}\n" for line in body.split("\n"))
    return (
        "import ctypes, functools, os, signal, sys, time\n"
        f"def minimax(game, state):\n{lines}    return alphabeta(game, state)\n"
    )


def write_zip(path, entries):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return path


def write_files(folder, entries):
    for name, data in entries.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def shown_to_student(results):
    stored = results.to_json()
    visible = [test for test in stored["tests"] if test["visibility"] == "visible"]
    return json.dumps([stored["output"], visible, stored["leaderboard"]])


def ordinary_user():
    """The prefix of a command that is to run without root's powers."""
    if not IS_ROOT:
        return []
    if not shutil.which("unshare") or subprocess.run([*AS_ORDINARY_USER, "true"]).returncode:
        pytest.skip("this host has no user namespaces, to run as an ordinary user in")
    return AS_ORDINARY_USER


class Command:
    """`branchmark grade`, in this process, or in another that starts with `prefix`."""

    def __init__(self, assignment, results_path, prefix=None):
        self.assignment, self.results_path, self.prefix = assignment, results_path, prefix

    def arguments(self, submission):
        course = ["--course", self.assignment.course.root, "--results", self.results_path]
        return [str(word) for word in ("grade", "adversarial", submission, *course)]

    def grade(self, submission):
        if self.prefix is None:
            assert main(self.arguments(submission)) == 0
        else:
            command = [*self.prefix, sys.executable, "-m", "branchmark"]
            subprocess.run([*command, *self.arguments(submission)], check=True)
        return read_results(self.results_path)


class Hosted:
    """The built zip, set up as on Gradescope."""

    def __init__(self, root):
        self.root, self.results_path = root, root / "results" / "results.json"
        self.assignment = reload(root / "source" / "course")

    def grade(self, submission, metadata=None):
        return submit(self.root, submission, metadata)


@contextmanager
def student_with(assignment, folder, change):
    path = write_changed(assignment, folder, change)
    with open_submission(path, path.name) as sent, open_student(assignment, sent) as student:
        yield student


def call(student, function, *arguments):
    return student.run(Call(function, list(arguments), time_factor=8))


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 15
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def find_python(version):
    managed = sorted(Path.home().glob(f".pyenv/versions/{version}.*/bin/python"))
    for candidate in filter(None, [*managed, shutil.which(f"python{version}")]):
        if subprocess.run([candidate, "-V"], capture_output=True).returncode == 0:
            return str(candidate)
    pytest.skip(f"Python {version} is not installed")


def with_limits(assignment, **limits):
    changed = replace(assignment.settings.limits, **limits)
    return replace(assignment, settings=replace(assignment.settings, limits=changed))

import csv

import pytest

from branchmark.cli import main

SETTINGS = """
format = 1
title = "Doubling"
[[questions]]
number = 1
title = "Double"
functions = ["double"]
"""
SUITE = """
from branchmark.suite import number, tags, visibility, weight

@number("1.1")
@weight(6)
@tags("double", "answer")
def test_two(grader):
    "doubles two"
    assert grader.call("double", 2) == 4, "Two was not doubled."

@number("1.2")
@weight(4)
@visibility("hidden")
@tags("double", "edge")
def test_any(grader):
    "doubles a secret number"
    n = grader.random("n").randrange(10, 10**9)
    assert grader.call("double", n) == 2 * n, f"The secret {n} was not doubled."
"""


class Classroom:
    """A course that is quick to grade, a folder of submissions, and the command."""

    RIGHT = "def double(n):\n    return 2 * n\n"
    SQUARES = "def double(n):\n    return n * n\n"

    def __init__(self, folder, capsys):
        self.course, self.export, self.out = (folder / n for n in ("course", "export", "out"))
        self.suite = self.course / "assignments/doubling/test_hidden.py"
        self.settings = self.suite.with_name("assignment.toml")
        self.handout = self.suite.with_name("README.md")
        self._capsys = capsys
        for path, text in {
            self.suite: SUITE,
            self.settings: SETTINGS,
            self.handout: "# Doubling\n",
            self.course / "course.toml": 'format = 1\nseed = "ours"\n',
            self.course / "reference/doubling.py": self.RIGHT,
        }.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)

    def submit(self, name, text):
        (self.export / name).parent.mkdir(parents=True, exist_ok=True)
        (self.export / name).write_text(text, encoding="utf-8")

    def arguments(self, *options):
        paths = [self.export, "--out", self.out, "--course", self.course]
        return ["batch", "doubling", *map(str, paths), "--jobs=1", "--no-similarity", *options]

    def run(self, *options, status=0):
        assert main(self.arguments(*options)) == status
        return "".join(self._capsys.readouterr())

    def rows(self, name="grades.csv"):
        with (self.out / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def scores(self):
        return {row["submission"]: (row["score"], row["status"]) for row in self.rows()}


@pytest.fixture
def room(tmp_path, capsys):
    return Classroom(tmp_path, capsys)

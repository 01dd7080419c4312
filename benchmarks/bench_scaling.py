"""Grading `adversarial` with ten times the cases."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import BRANCHMARK, Figure, costs_in_turn
from branchmark.authoring import copy_course
from branchmark.course import load_course


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        commands = []
        for scale in (1, 10):
            course = copy_course(load_course(), Path(folder, str(scale)))
            assignment = course.assignment("adversarial")
            with (assignment.folder / "assignment.toml").open("a") as settings:
                settings.write(f"\n[cases]\nscale = {scale}\n")
            grade = ["grade", assignment.id, str(assignment.reference)]
            commands.append([*BRANCHMARK, *grade, "--course", str(course.root)])
        small, large = costs_in_turn(*commands, repeats=3)
    yield Figure("ten times the cases, CPU", large.cpu / small.cpu, at_most=11)
    yield Figure("ten times the cases, memory", large.megabytes / small.megabytes, at_most=1.2)

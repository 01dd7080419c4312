"""The cost of `python check.py` on each reference, in one-test pytest runs."""

from __future__ import annotations

import shutil
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import Figure, in_pytest_runs
from branchmark.build.zips import build
from branchmark.course import load_course
from searchlab.kit.frozen import load_kit
from searchlab.topics.othello.match_check import MatchCheck


def figures() -> Iterator[Figure]:
    for assignment in load_course().assignments():
        with tempfile.TemporaryDirectory() as temporary:
            kit = Path(temporary)
            with zipfile.ZipFile(build(assignment, kit / "zips")[1]) as archive:
                archive.extractall(kit)
            shutil.copy(assignment.reference, kit)
            # The target leaves out matches, but a mark needs all of its function's tests to run.
            checks = [group.check for test in load_kit(kit).tests for group in test.groups]
            target = None if any(isinstance(check, MatchCheck) for check in checks) else 3
            cost = in_pytest_runs([sys.executable, kit / "check.py"], repeats=3)
        yield Figure(f"check.py on {assignment.id}, CPU", cost.cpu, at_most=target)

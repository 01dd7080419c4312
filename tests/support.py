"""Helpers that many test files use."""

import subprocess
import sys
import tempfile
import textwrap
import zipfile
from functools import cache
from pathlib import Path

import pytest

from branchmark.build.zips import build
from branchmark.course import load_course, samples_of
from branchmark.grading import grade

ROOT = Path(__file__).resolve().parents[1]
ASSIGNMENT_IDS = load_course().ids()


def shared_data(name):
    """A published data set. They are not ours to ship, so a test skips without them."""
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"the published data set {name} is not in ../shared/data")
    return path


def sample(assignment, name):
    return next(found for found in samples_of(assignment) if found.name == name)


def write_changed(assignment, folder, change=""):
    """The reference with `change` appended, as a submission in `folder`."""
    path = folder / assignment.filename
    source = assignment.reference.read_text(encoding="utf-8")
    path.write_text(f"{source}\n\n{textwrap.dedent(change)}", encoding="utf-8")
    return path


def grade_changed(assignment, folder, change, **options):
    return grade(assignment, write_changed(assignment, folder, change), **options)


def by_number(results):
    return {test.number: test for test in results.tests}


@cache
def _bundled_zips(id):
    with tempfile.TemporaryDirectory() as out:
        return {p.name: p.read_bytes() for p in build(load_course().assignment(id), Path(out))}


def unpack_kit(assignment, folder):
    """A build takes seconds, so a bundled assignment is built once in each process."""
    zips = folder / "zips"
    if assignment.id in ASSIGNMENT_IDS and assignment == load_course().assignment(assignment.id):
        zips.mkdir(parents=True, exist_ok=True)
        for name, data in _bundled_zips(assignment.id).items():
            (zips / name).write_bytes(data)
    else:
        build(assignment, zips)
    zipfile.ZipFile(zips / f"{assignment.id}-student.zip").extractall(folder / "kit")
    return folder / "kit"


def run_check(kit, *arguments, **options):
    """`python check.py`, with nothing installed unless the kit lists requirements."""
    bare = [] if (kit / "requirements.txt").exists() else ["-S"]
    command = [sys.executable, *bare, "-E", "check.py", *arguments]
    return subprocess.run(command, cwd=kit, capture_output=True, encoding="utf-8", **options)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")

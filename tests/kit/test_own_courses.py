"""A course's own check gets lines to paste, `--debug` and practice, and only games that fit."""

import pytest
from authoring.test_own_topics import write_course
from kit.test_snippets import run_lines
from support import run_check, sample, unpack_kit

from branchmark.grading import grade
from searchlab.checking.snippets import split
from searchlab.kit.frozen import FILENAME, PLACE, load_kit
from searchlab.kit.playing import games_of

PRACTICE = """
from versions import CulpritCheck

from searchlab.checking.drills import Drill, Trial, planted


def make(this):
    versions = this.size(1, 500)
    case = {"versions": versions, "culprit": this.random.randint(1, versions)}
    return Trial(CulpritCheck("first_bad"), case, planted(enough=versions))


def drills(shown):
    yield Drill("first_bad", "it finds the version", "how many tries it needs", make)
"""


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    course = write_course(tmp_path_factory.mktemp("own"))
    (course.root / "assignments/culprit/public/practice.py").write_text(PRACTICE)
    return course


@pytest.fixture(scope="module")
def kit(own, tmp_path_factory):
    return unpack_kit(own.assignment("culprit"), tmp_path_factory.mktemp("culprit"))


def test_the_lines_of_a_hidden_failure_run_in_the_kit(own, kit):
    culprit = own.assignment("culprit")
    hidden = grade(culprit, sample(culprit, "linear").write(kit)).tests[-1]
    done = run_lines(kit, split(hidden.output)[1])
    tries = hidden.case["culprit"]
    assert done.stdout.endswith(f"  step {tries}: try {tries}\n{tries}\n"), done.stderr
    assert not [path for path in (kit / "searchlab/topics").iterdir() if path.is_dir()]


def test_debug_and_practice(own, kit):
    sample(own.assignment("culprit"), "linear").write(kit)
    assert run_check(kit, "--debug", "1.1").stdout.endswith("  step 7: try 7\n7\n")
    practised = run_check(kit, "--practice")
    assert practised.returncode == 0 and "Not seen: how many tries it needs." in practised.stdout
    (kit / "culprit.py").write_text("def first_bad(versions, is_bad):\n    return 1\n")
    assert "FAIL  first_bad" in run_check(kit, "--practice").stdout


def test_a_minimax_for_one_game_is_offered_no_other(own, tmp_path):
    kit = unpack_kit(own.assignment("kalah"), tmp_path)
    assert games_of(load_kit(kit)) == {}
    refused = run_check(kit, "--practice")
    assert refused.returncode == 2 and "nothing that can be checked" in refused.stderr

    (kit / PLACE).rename(kit / FILENAME)  # Where an older kit has it.
    assert load_kit(kit).assignment == "kalah"

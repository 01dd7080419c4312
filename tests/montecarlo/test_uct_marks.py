"""Whole gradings of `uct_search`, through the confined worker."""

import shutil

import pytest
from support import sample

from branchmark.course import load_course
from branchmark.grading import grade

STYLES = ["parent_pointers", "recursive_tables", "replayed_states", "stored_outcomes"]
SEEDS = ["one", "two", "three", "four", "five"]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.exhaustive
def test_twenty_correct_searches_get_full_marks(montecarlo, style, seed, tmp_path):
    root = tmp_path / "course"
    shutil.copytree(montecarlo.folder, root / "assignments" / "montecarlo")
    (root / "reference").mkdir()
    shutil.copy(montecarlo.reference, root / "reference")
    (root / "course.toml").write_text(f'format = 1\nseed = "{seed}"\n')
    seeded = load_course(root).assignment("montecarlo")
    assert seeded.course.settings.seed == seed

    results = grade(seeded, sample(montecarlo, style).write(tmp_path), functions=["uct_search"])
    assert (results.score, results.max_score, results.grader_fault) == (55, 55, None)

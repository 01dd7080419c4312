"""Whole gradings under several seeds, through the confined worker."""

import shutil

import pytest
from support import sample

from branchmark.course import load_course
from branchmark.grading import grade

STYLES = ["parent_pointers", "recursive_tables", "replayed_states", "stored_outcomes"]
SEEDS = ["one", "two", "three", "four", "five"]


def grade_under(seed, montecarlo, name, function, folder):
    root = folder / "course"
    shutil.copytree(montecarlo.folder, root / "assignments" / "montecarlo")
    (root / "reference").mkdir()
    shutil.copy(montecarlo.reference, root / "reference")
    (root / "course.toml").write_text(f'format = 1\nseed = "{seed}"\n')
    seeded = load_course(root).assignment("montecarlo")
    assert seeded.course.settings.seed == seed
    return grade(seeded, sample(montecarlo, name).write(folder), functions=[function])


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.exhaustive
def test_twenty_correct_searches_get_full_marks(montecarlo, style, seed, tmp_path):
    results = grade_under(seed, montecarlo, style, "uct_search", tmp_path)
    assert (results.score, results.max_score, results.grader_fault) == (55, 55, None)


@pytest.mark.parametrize(
    ("name", "function"),
    [("finished_game_expanded", "uct_search"), ("starts_elsewhere--playout", "random_playout")],
)
@pytest.mark.exhaustive
def test_a_fault_that_few_games_show_costs_the_same_under_any_seed(
    montecarlo, name, function, tmp_path
):
    gradings = [grade_under(seed, montecarlo, name, function, tmp_path / seed) for seed in SEEDS]
    shares = [results.score / results.max_score for results in gradings]
    assert max(shares) < 1 and max(shares) - min(shares) <= 0.05

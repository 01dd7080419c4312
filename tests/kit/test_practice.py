"""`check.py --practice` never fails correct code, and finds mistakes with no solution at hand."""

from functools import partial
from random import Random

import pytest
from kit.marks import every_kit
from kit.test_snippets import run_lines
from support import ASSIGNMENT_IDS, run_check, sample, write_changed

from branchmark.course import samples_of
from branchmark.judging.staff_runner import SeededRunner
from searchlab.checking.drills import Round
from searchlab.checking.snippets import split
from searchlab.kit.frozen import load_kit
from searchlab.kit.practice import drills_of, practise

# Mistakes that practice is built to find, at least one for each of its checks.
FOUND = {
    "adversarial": [
        "last_tie_with_equal_cutoffs",
        "nim_last_stick_loses",
        "shared_best_move",
        "no_deep_cutoffs",
        "root_keeps_its_bound",
    ],
    "chance": ["divides_twice", "opponent_plays_well", "window_passed_through_chance"],
    "lookahead": ["bound_cached_as_exact", "never_stands_pat", "uses_interrupted_search"],
    "uninformed": ["keeps_first_route", "false_path", "empty_boat"],
    "informed": ["inflates_h", "ignores_heuristic", "sight_not_checked"],
    "heuristics": [
        "counts_the_blank",
        "assumes_three_columns",
        "diagonal_costs_one",
        "no_return_trips",
    ],
    "evaluation": ["black_advances_upward", "captures_are_forced", "robots_move_after_the_end"],
    "mastermind": [
        "duplicates_counted_twice",
        "guesses_only_candidates",
        "forgets_earlier_replies",
    ],
    "montecarlo": ["result_not_for_max", "bonus_misshapen", "opponent_helps", "plays_for_x"],
    "sudoku": [
        "copy_shares_values",
        "wrong_box_origin",
        "chooses_most_values",
        "clues_not_checked",
    ],
    "othello": ["none_for_a_pass"],
}
# Right in these trees, but only because it happens not to need the last leaf.
LUCKY = """
whole = minimax

def alphabeta(game, state):
    class Blinkered:
        def __getattr__(self, name):
            return getattr(game, name)

        def actions(self, state):
            return game.actions(state)[:2]

    return whole(Blinkered(), state)
"""


def results_of(kit, assignment, source, functions, seed):
    load = partial(assignment.load, source, assignment.reference)
    return list(practise(kit, SeededRunner(load, assignment.settings.limits), functions, seed))


def failures_of(*arguments):
    return [result.text for result in results_of(*arguments) if result.passed is False]


@every_kit()
def test_the_reference_passes_and_every_function_is_answered_for(kits, course, id):
    assignment, kit = course.assignment(id), load_kit(kits.unzipped(id))
    results = results_of(
        kit, assignment, assignment.reference.read_text("utf-8"), assignment.functions, 0
    )
    assert [result.text for result in results if result.passed is False] == []
    unchecked = {result.function for result in results if result.passed is None}
    assert unchecked <= {"overestimated_state", "strong_heuristic"}
    assert {result.function for result in results} == set(assignment.functions)


@pytest.mark.exhaustive
@pytest.mark.parametrize("id", ASSIGNMENT_IDS)
def test_no_correct_sample_fails(kits, course, id):
    assignment, kit = course.assignment(id), load_kit(kits.unzipped(id))
    for correct in (each for each in samples_of(assignment) if not each.slug):
        for seed in range(1 if id == "othello" else 3):
            found = failures_of(kit, assignment, correct.source(), correct.functions(), seed)
            assert not found, f"{correct.name}, seed {seed}:\n{found[0]}"


@pytest.mark.exhaustive
@pytest.mark.parametrize("id", FOUND)
def test_mistakes_are_found_and_their_lines_run(kits, course, id):
    assignment, folder = course.assignment(id), kits.unzipped(id)
    for wrong in map(partial(sample, assignment), FOUND[id]):
        found = failures_of(load_kit(folder), assignment, wrong.source(), wrong.functions(), 0)
        assert found, wrong.name
        wrong.write(folder)
        done = run_lines(folder, split(found[0])[1])
        assert done.stdout and (
            not done.stderr or "is stopped after" in done.stderr
        ), f"{found[0]}\n{done.stderr}"


def test_a_lucky_answer_is_shown_up_by_the_students_own_minimax(kits, adversarial):
    kit, source = load_kit(kits.unzipped("adversarial")), adversarial.reference.read_text() + LUCKY
    runner = SeededRunner(partial(adversarial.load, source, adversarial.reference), kit.limits)
    [proof] = [drill for drill in drills_of(kit) if "that it skips" in drill.checks]
    verdicts = set()
    for seed in range(30):
        check, case, key = proof.make(Round(Random(seed), 0.2, runner))
        run = check.run(runner, case)
        found = check.failures(case, run, key)
        verdicts.add(tuple(found))
        assert (
            "soundness" not in found
            or "answer" in found
            or "own `minimax`" in found["soundness"].problem
        )
    assert {(), ("soundness",)} < verdicts


def test_the_command_tells_what_it_checked_and_repeats_a_seed(kits, adversarial):
    kit = kits.unzipped("adversarial")
    write_changed(adversarial, kit, "def minimax(game, state):\n    return 1, 'a'")
    first = run_check(kit, "--practice", "1", "2")
    assert (first.returncode, first.stderr) == (1, "")
    assert "FAIL  minimax" in first.stdout and "\nfrom adversarial import minimax\n" in first.stdout
    assert "pass  alphabeta: 200 cases" in first.stdout and "Not seen: odd" in first.stdout
    assert "----  alphabeta: it relies on `minimax`" in first.stdout
    again = run_check(kit, "--practice", "1", "--seed", first.stdout.split()[-1])
    assert again.stdout.partition("\nThe kit holds")[0] in first.stdout

"""What wrong Mastermind code still earns, and the corners that must catch it."""

import pytest
from topics.weighing import weigh

from branchmark.suite import example
from branchmark.suite.dry_run import survey
from branchmark.suite.mastermind import (
    EliminationJudge,
    FirstConsistentJudge,
    GuessJudge,
    ScoreJudge,
    among,
    choice,
    clue,
    game,
    reordered,
    sparing,
)
from branchmark.topics.mastermind.codemakers import table_for, worst_cases
from mastermind import eliminate, minimax_guess, play_first_consistent, score
from searchlab.checking.base import Technique

PLAY = FirstConsistentJudge("f")


@pytest.mark.parametrize(
    ("reply", "credit", "technique"),
    [
        ((1, 3), 0.5, Technique.SHOWN),
        ((2, 1), 0.5, Technique.SHOWN),
        ((1, 0), 0.5, Technique.ABSENT),
        ((0, 0), 0, Technique.ABSENT),
    ],
)
def test_a_reply_has_two_halves(reply, credit, technique):
    case = example((1, 2, 3, 4), (1, 3, 2, 5))
    assert weigh(ScoreJudge("f", score), case, lambda *_: reply)[1:] == (credit, technique)


def test_the_same_poor_guess_earns_half_from_a_search_and_nothing_from_a_pick():
    case = among(4, 3, "111 123 124 221 231 241 422 431 433 441")
    poor = minimax_guess(case["candidates"], case["candidates"])
    searched = weigh(GuessJudge("f"), case, lambda _, left: minimax_guess(left, left))
    picked = weigh(GuessJudge("f"), case, lambda *_: poor)
    assert (searched[1:], picked[1:]) == ((0.5, Technique.SHOWN), (0, Technique.GUESSED))


def test_a_list_may_be_reordered_but_not_used_up_or_handed_back():
    def reversing(codes, candidates):
        codes.reverse()
        return minimax_guess(codes, candidates)

    def popping(codes, candidates):
        return (minimax_guess(codes, candidates), candidates.pop())[0]

    plain, all_fit = choice(3, 2), clue(among(3, 2, "22"), (1, 3), (0, 0))
    assert weigh(GuessJudge("f"), *sparing(plain), reversing).finding is None
    assert weigh(GuessJudge("f"), plain, popping).finding is None
    assert weigh(GuessJudge("f"), *sparing(plain), popping).finding.mistake == "changes_its_lists"
    assert weigh(EliminationJudge("f"), *sparing(all_fit), eliminate).finding is None
    assert "very list" in weigh(EliminationJudge("f"), *sparing(all_fit), lambda c, *_: c)[0][0]


def test_the_first_code_is_the_first_of_the_list():
    case = reordered(game(3, 2, (2, 1)), 2)
    assert weigh(PLAY, case, play_first_consistent).finding is None
    sorting = weigh(PLAY, case, lambda codes, ask: play_first_consistent(sorted(codes), ask))
    assert (sorting.finding.step, sorting.credit) == (0, 0.5)


def test_each_suite_has_a_case_that_no_cap_on_candidates_or_codes_gets_right(course):
    def best(case, candidates):
        worst = worst_cases(table_for(case), candidates)
        least = min(worst)
        return {place for place, size in enumerate(worst) if size == least}

    plans = [p for p in survey(course.assignment("mastermind")) if p.spec.number in ("4.8", "4.10")]
    assert [plan.spec.suite for plan in plans] == ["visible", "hidden"]
    for case in (plan.checks[0][1][-1] for plan in plans):
        (place,) = best(case, case["candidates"])
        assert place > 150 and table_for(case).codes[place] not in case["candidates"]
        assert all(place not in best(case, case["candidates"][:cap]) for cap in (50, 100, 200))

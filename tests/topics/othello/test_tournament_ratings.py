import math
import random
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from branchmark.topics.othello.tournament import swiss
from branchmark.topics.othello.tournament.entrants import Entrant, aliases_of
from branchmark.topics.othello.tournament.ratings import Score, rate, rate_absentee
from branchmark.topics.othello.tournament.running import Rules


def simulated(strengths, pairs, generator):
    return [
        Score(one, other, sum(generator.random() < chance for _ in range(2)))
        for one, other in combinations(range(len(strengths)), 2)
        for chance in [1 / (1 + 10 ** ((strengths[other] - strengths[one]) / 400))] * pairs
    ]


def test_three_points_in_four_is_a_lead_of_191():
    ahead, behind = rate(2, [Score(0, 1, 2), Score(0, 1, 1)] * 500)
    assert ahead.value - behind.value == pytest.approx(400 * math.log10(3), abs=0.5)
    assert ahead.value + behind.value == pytest.approx(3000)


def test_the_intervals_cover_the_true_strengths():
    strengths = [1300 + 400 * place / 19 for place in range(20)]
    ratings = rate(20, simulated(strengths, 3, random.Random(0)))
    assert sum(low <= true <= high for true, (_, low, high) in zip(strengths, ratings)) >= 17
    assert all(80 < high - low < 250 for _, low, high in ratings)


def test_it_is_pairs_that_are_resampled():
    """Colour decides every game in the first, so the same totals are far more certain."""
    (split, _), (swept, _) = (
        rate(2, [Score(0, 1, points) for points in results * 10]) for results in ([1, 1], [0, 2])
    )
    assert split.value == pytest.approx(swept.value)
    assert split.high - split.low < (swept.high - swept.low) / 5


def test_perfect_and_zero_scores_are_finite_and_uncertain():
    ratings = rate(4, [Score(one, other, 2) for one, other in combinations(range(4), 2)] * 50)
    assert sorted(ratings, reverse=True) == ratings
    assert all(-2000 < low < value < high < 5000 for value, low, high in ratings)
    assert rate_absentee(ratings, games=2).value < ratings[-1].value


def test_anchors_fix_the_scale():
    ratings = rate(4, simulated([900, 1100, 1500, 1700], 10, random.Random(1)), anchors=[0, 1])
    assert ratings[0].value + ratings[1].value == pytest.approx(3000)
    assert ratings[3].low > 1700


@given(st.integers(2, 21), st.randoms(use_true_random=True))
def test_swiss_rounds_never_repeat_a_meeting_or_a_rest(size, generator):
    players, met, rested = list(range(size)), set(), []
    for _ in range(swiss.most_rounds(size)):
        if generator.random() < 0.3:
            generator.shuffle(players)
        meetings, resting = swiss.pair_round(players, lambda *two: frozenset(two) in met, rested)
        assert not met & set(map(frozenset, meetings))
        met.update(map(frozenset, meetings))
        seated = [player for meeting in meetings for player in meeting]
        assert sorted(seated + [resting] * (size % 2)) == list(range(size))
        rested += [resting] * (size % 2)
    assert len(set(rested)) == len(rested)


def test_swiss_pairs_neighbours_in_the_table():
    assert swiss.pair_round("abcde", lambda *two: two == ("a", "b"), "e") == (
        [("a", "c"), ("b", "e")],
        "d",
    )


def test_only_a_large_class_plays_swiss_unasked():
    assert [Rules().swiss_rounds(size) for size in (0, 24, 25, 300)] == [0, 0, 8, 12]
    assert [Rules(system="swiss").swiss_rounds(size) for size in (0, 1, 6)] == [0, 0, 3]
    assert [Rules(rounds=4).swiss_rounds(size) for size in (7, 8)] == [0, 4]
    assert Rules(system="round-robin").swiss_rounds(300) == 0


def test_aliases_differ_in_a_class_of_any_size():
    entrants = [Entrant(str(number), "") for number in range(500)]
    assert len(set(aliases_of(entrants, "seed").values())) == 500

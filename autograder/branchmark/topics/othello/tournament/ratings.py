"""Bradley-Terry ratings on the Elo scale, with intervals from resampling pairs of games."""

from __future__ import annotations

import math
import os
from collections.abc import Sequence
from typing import Any, NamedTuple

from branchmark.errors import MissingExtra

CENTRE = 1500
RESAMPLES = 200
_ELO = 400 / math.log(10)


class Rating(NamedTuple):
    """`low` to `high` is a 95% interval."""

    value: float
    low: float
    high: float


class Score(NamedTuple):
    """What player `first` scored, out of 2, in a pair of games against player `second`."""

    first: int
    second: int
    points: float


def require_library() -> Any:
    # On matrices this small, threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        import choix
    except ImportError as error:
        raise MissingExtra("tournament", "branchmark tournament") from error
    return choix


def _fit(table: Any, weights: Any, drawn: Any, start: Any = None) -> Any:
    """Every player's log-strength, and last an imaginary player's.

    Each is given one game against that player, and scores `drawn` in it. That keeps a perfect or
    a zero score finite, and joins groups that never met.
    """
    import numpy

    size = len(drawn)
    first, second, points = table[:, 0].astype(int), table[:, 1].astype(int), table[:, 2]
    wins = numpy.zeros((size + 1, size + 1))
    numpy.add.at(wins, (first, second), weights * points)
    numpy.add.at(wins, (second, first), weights * (2 - points))
    wins[:size, size], wins[size, :size] = drawn, 1 - drawn
    fit = require_library().ilsr_pairwise_dense
    return fit(wins, initial_params=start, max_iter=10_000, tol=1e-5 * size)


def _on_scale(strengths: Any, anchors: Sequence[int]) -> Any:
    return CENTRE + _ELO * (strengths[:-1] - strengths[list(anchors)].mean())


def rate(players: int, scores: Sequence[Score], anchors: Sequence[int] = ()) -> list[Rating]:
    """The average rating of the `anchors`, or else of everyone, is CENTRE."""
    require_library()
    import numpy

    if not scores:
        return [Rating(CENTRE, CENTRE, CENTRE)] * players
    anchors, table = anchors or range(players), numpy.array(sorted(scores), float)
    strengths = _fit(table, 1, numpy.full(players, 0.5))
    generator, samples = numpy.random.default_rng(0), []
    for _ in range(RESAMPLES):
        picks = generator.integers(len(scores), size=len(scores))
        weights = numpy.bincount(picks, minlength=len(scores))
        # The imaginary game varies too, or a perfect score would look certain.
        drawn = generator.uniform(0.1, 0.9, players)
        samples.append(_on_scale(_fit(table, weights, drawn, strengths), anchors))
    lows, highs = numpy.percentile(samples, [2.5, 97.5], axis=0)
    return [
        Rating(float(value), float(min(low, value)), float(max(high, value)))
        for value, low, high in zip(_on_scale(strengths, anchors), lows, highs)
    ]


def rate_absentee(ratings: Sequence[Rating], games: int) -> Rating:
    """A rating that expects only half a point from `games` games against the weakest player.

    It is for an entry that could not play, which must sort last and move no one else's rating.
    """
    weakest = min((rating.value for rating in ratings), default=CENTRE)
    value = weakest - _ELO * math.log(2 * games - 1)
    return Rating(value, value, value)

"""How far a batch of values follows the right ones, beyond what luck would give."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations


def _concordance(values: Sequence[float], right: Sequence[float]) -> float:
    """Of the pairs that `right` orders: the share that `values` keeps, less the share it turns."""
    votes = [
        ((one > other) - (one < other)) * (1 if should > could else -1)
        for (one, should), (other, could) in combinations(zip(values, right), 2)
        if should != could
    ]
    return sum(votes) / len(votes) if votes else 0.0


def likeness(values: Sequence[float], right: Sequence[float], turns: Sequence[object]) -> float:
    """From 0 to 1. Each turn is taken by itself, so a wrong point of view does not lower it."""
    places = [[at for at, turn in enumerate(turns) if turn == own][:150] for own in set(turns)]
    found = [_concordance([values[at] for at in own], [right[at] for at in own]) for own in places]
    return sum(abs(share) * len(own) for share, own in zip(found, places)) / sum(map(len, places))

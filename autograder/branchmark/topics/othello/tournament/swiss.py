"""Swiss pairing: players with similar scores meet, and no two meet twice."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

Player = TypeVar("Player")

# Beyond those that single out a winner, so that the middle of the table is sorted too.
_EXTRA_ROUNDS = 3


def most_rounds(players: int) -> int:
    """Up to here everyone has half the field left to meet, so a round can always be paired."""
    return players // 2


def usual_rounds(players: int) -> int:
    return min(math.ceil(math.log2(max(players, 1))) + _EXTRA_ROUNDS, most_rounds(players))


def pair_round(
    ranked: Sequence[Player], have_met: Callable[[Player, Player], bool], rested: Collection[Player]
) -> tuple[list[tuple[Player, Player]], Player | None]:
    """The meetings, and who sits out: the lowest ranked who has not `rested` before."""
    waiting = list(ranked)
    resting = next(p for p in reversed(waiting) if p not in rested) if len(waiting) % 2 else None
    if resting is not None:
        waiting.remove(resting)
    meetings: list[tuple[Player, Player]] = []
    while waiting:
        one = waiting.pop(0)
        other = next((player for player in waiting if not have_met(one, player)), waiting[0])
        waiting.remove(other)
        if not have_met(one, other):
            meetings.append((one, other))
            continue
        # Break up the lowest meeting whose players can take one of these two each.
        index, up, down = next(
            (index, up, down)
            for index, meeting in reversed(list(enumerate(meetings)))
            for up, down in (meeting, meeting[::-1])
            if not have_met(up, one) and not have_met(down, other)
        )
        meetings[index : index + 1] = [(up, one), (down, other)]
    return meetings, resting

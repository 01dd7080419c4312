"""Names the order in which a search that is given hints tries its moves."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from branchmark.topics.trees.generators import perfectly_hinted
from branchmark.topics.trees.naming.sightings import Sighting
from branchmark.topics.trees.naming.study import Study
from searchlab import MAX, MIN

_DEPTH = 3


class _Choice(NamedTuple):
    """What the move that was tried first at one node is."""

    player: str
    ply: int
    is_best: bool
    is_worst: bool
    is_at_an_end: bool


def _choices(seen: Sighting) -> Iterator[_Choice]:
    for state, spot in seen.spots.items():
        if len(spot.moves) > 1 and any(child in seen.places for child in spot.moves):
            sign, first = 1 if spot.player == MAX else -1, seen.order(state)[0]
            hints = [sign * seen.spots[child].value for child in spot.moves]
            best, worst = hints[first] == max(hints), hints[first] == min(hints)
            yield _Choice(spot.player, len(state), best, worst, first in (0, len(hints) - 1))


def tries_best_first(seen: Sighting) -> bool:
    return all(choice.is_best for choice in _choices(seen))


def order_name(study: Study) -> str | None:
    draw = Random("orders").random
    cases = [perfectly_hinted(4, _DEPTH, first, draw) for first in (MAX, MIN) * 3]
    choices = [choice for case in cases for choice in _choices(study.watch(case))]
    wrong = [choice for choice in choices if not choice.is_best]
    if not wrong:
        return None
    players, plies = {choice.player for choice in wrong}, {choice.ply for choice in wrong}
    affected = [choice for choice in choices if choice.player in players and choice.ply in plies]
    is_everywhere = len(plies) == _DEPTH
    if is_everywhere and all(choice.is_worst for choice in affected):
        return "worst_move_first" if len(players) == 2 else "same_order_for_both"
    if not all(choice.is_at_an_end for choice in affected):
        return None
    if is_everywhere:
        return "hint_not_used" if len(players) == 2 else "orders_for_one_player"
    if len(plies) == 1:
        return "one_ply_not_ordered"
    return None if 0 in plies else "orders_the_root_only"

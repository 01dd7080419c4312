"""All the states of the 8-puzzle, and the moves between them. It knows no distances."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import chain, compress, permutations
from operator import itemgetter

from searchlab.problems.sliding_puzzle import BLANK, Tiles

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)
STATES = 181_440
_ORDERS = STATES // 9


def _tile_orders() -> list[Tiles]:
    """The orders of the eight tiles that moves can bring about: the even permutations."""
    even = [True]
    for size in range(2, 9):
        odd = [not flag for flag in even]
        even = [flag for first in range(size) for flag in (odd if first % 2 else even)]
    return list(compress(permutations(range(1, 9)), even))


def every_state() -> Iterator[Tiles]:
    """The 181,440 states that can reach `GOAL`, always in the same order."""
    padded = [(*order, BLANK) for order in _tile_orders()]
    with_blank_at = (itemgetter(*[*range(blank), 8, *range(blank, 8)]) for blank in range(9))
    return chain.from_iterable(map(arrange, padded) for arrange in with_blank_at)


@cache
def every_move() -> tuple[list[int], list[int]]:
    """Both ends of each move, as places in `every_state()`. The reverse moves are left out."""
    orders = _tile_orders()
    rank = {order: number for number, order in enumerate(orders)}
    starts: list[int] = []
    ends: list[int] = []
    for blank in range(9):
        here = range(blank * _ORDERS, (blank + 1) * _ORDERS)
        if blank % 3 < 2:
            starts += here
            ends += range(here.stop, here.stop + _ORDERS)
        if blank < 6:
            # The tile below the blank comes up, ahead of the two that lay between them.
            moved = [*range(blank), blank + 2, blank, blank + 1, *range(blank + 3, 8)]
            starts += here
            ends += [
                (blank + 3) * _ORDERS + rank[order] for order in map(itemgetter(*moved), orders)
            ]
    return starts, ends

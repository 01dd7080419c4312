"""Alpha-beta with a transposition table, with switches for its styles and its known mistakes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from math import inf
from typing import Any

from searchlab import MAX, Action, Game, State
from searchlab.games.tree import Evaluator

_EXACT, _AT_LEAST, _AT_MOST = 0, 1, -1
_BOUNDS = _AT_LEAST, _AT_MOST


@dataclass(frozen=True)
class TableSearch:
    """Called like a student's function. With the defaults it is correct."""

    prunes: bool = True
    strict: bool = False
    # A stored bound narrows the window, even when it does not settle the node.
    narrows: bool = False
    # "key" keeps an entry for each depth. Otherwise a state has one, reused at an "equal" depth,
    # at an equal or "greater" one, or, which is a mistake, at "any".
    depths: str = "key"

    stores: bool = True
    keyed_by_hash: bool = False
    # The kinds of bound that are stored as exact, at MAX's states and at MIN's.
    as_exact: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    flags_swapped: bool = False
    flags_from_updated_window: bool = False
    # As in negamax, the mover's own bound is tested first.
    own_bound_first: bool = False

    def __call__(
        self, game: Game, state: State, depth: int, evaluate: Evaluator
    ) -> tuple[float, Action]:
        table: dict[Any, tuple[int, int, float]] = {}

        def search(state: State, depth: int, alpha: float, beta: float) -> tuple[float, Action]:
            if game.is_end(state):
                return game.utility(state), None
            if depth == 0:
                return evaluate(state), None
            name = hash(state) if self.keyed_by_hash else state
            slot, window = (name, depth) if self.depths == "key" else name, (alpha, beta)
            if slot in table and self._serves(table[slot][0], depth):
                _, flag, stored = table[slot]
                low = max(alpha, stored) if flag == _AT_LEAST else alpha
                high = min(beta, stored) if flag == _AT_MOST else beta
                if flag == _EXACT or self._closed(low, high):
                    return stored, None
                alpha, beta = (low, high) if self.narrows else window
            sign = 1 if game.player(state) == MAX else -1
            best, choice = -sign * inf, None
            for move in game.actions(state):
                value = search(game.succ(state, move), depth - 1, alpha, beta)[0]
                if sign * value > sign * best:
                    best, choice = value, move
                if self.prunes:
                    alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, best))
                    if self._closed(alpha, beta):
                        break
            if self.stores:
                window = (alpha, beta) if self.flags_from_updated_window else window
                table[slot] = depth, self._flag(sign, best, *window), best
            return best, choice

        return search(state, depth, -inf, inf)

    def _closed(self, alpha: float, beta: float) -> bool:
        return alpha > beta if self.strict else alpha >= beta

    def _serves(self, stored: int, depth: int) -> bool:
        return (
            self.depths == "any" or (stored > depth and self.depths == "greater") or stored == depth
        )

    def _flag(self, sign: int, value: float, alpha: float, beta: float) -> int:
        flag = _AT_MOST if value <= alpha else _AT_LEAST if value >= beta else _EXACT
        if self.own_bound_first and sign < 0 and value >= beta:
            flag = _AT_LEAST
        return _EXACT if flag in self.as_exact[sign < 0] else -flag if self.flags_swapped else flag


def correct_tables() -> Iterator[TableSearch]:
    for depths in ("key", "equal", "greater"):
        yield TableSearch(prunes=False, depths=depths)
        for strict, narrows in product((False, True), repeat=2):
            yield TableSearch(strict=strict, narrows=narrows, depths=depths)


def mistaken_tables() -> Iterator[tuple[str, TableSearch]]:
    slips: list[tuple[str, dict[str, Any]]] = [
        ("shallower_entry_reused", {"depths": "any"}),
        ("table_never_reused", {"stores": False}),
        ("hash_for_state", {"keyed_by_hash": True}),
        ("bound_cached_as_exact", {"as_exact": (_BOUNDS, _BOUNDS)}),
        # One kind only: as MAX sees it, or, in negamax, as the mover does.
        *(
            ("bound_cached_as_exact", {"as_exact": ((at_max,), (at_min,))})
            for at_max, at_min in product(_BOUNDS, repeat=2)
        ),
        ("flags_swapped", {"flags_swapped": True}),
        ("flag_from_updated_alpha", {"flags_from_updated_window": True}),
        ("flag_from_updated_alpha", {"flags_from_updated_window": True, "own_bound_first": True}),
    ]
    return iter(
        dict.fromkeys(
            (slug, replace(style, **slip))
            for style in correct_tables()
            for slug, slip in (slips if style.prunes else slips[:3])
        )
    )

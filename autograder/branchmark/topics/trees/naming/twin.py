"""A search that makes chosen mistakes, and tries moves in the order that the student did."""

from __future__ import annotations

from collections.abc import Collection
from math import inf
from typing import Any, NamedTuple

from branchmark.topics.trees.naming.rules import INNER, PAST, ROOT, Rulebook, Rules, expectation
from branchmark.topics.trees.naming.sightings import Sighting
from searchlab import CHANCE, MAX, MIN, State
from searchlab.games.tree import LETTERS, OPPONENT, Spot
from searchlab.topics.trees.driver import ESTIMATE, READ

_MOST_NODES, _MOST_PLIES = 20_000, 200


class Outcome(NamedTuple):
    value: float
    # The root's moves that seemed to be worth the value, in the order in which they were tried.
    # None comes first if no move beat the value that the search started with.
    ties: list[Any]
    valued: set[tuple[str, State]]


class _Astray(Exception):
    """It has read what the student did not, or will not finish."""


def outcomes(
    book: Rulebook, seen: Sighting, within: Collection[tuple[str, State]] | None = None
) -> list[Outcome]:
    """One for each depth that the answer may come from, or none if it reads outside `within`."""
    player = seen.spots[seen.root].player
    keeps = book[player, ROOT].keeps_depth

    def kept(depth: float) -> Outcome:
        if keeps == "last" or depth == inf:
            return _Twin(book, seen, within).run(depth)
        every = [_Twin(book, seen, within).run(d) for d in range(1, int(depth) + 1)]
        if keeps in ("first", "older"):
            return every[0] if keeps == "first" else every[-2:][0]
        return (min if keeps == "best" and player == MIN else max)(every, key=lambda o: o.value)

    try:
        return [kept(depth) for depth in seen.depths]
    except (_Astray, ArithmeticError, ValueError):  # A mistake may round an infinity.
        return []


class _Twin:
    def __init__(
        self, book: Rulebook, seen: Sighting, within: Collection[tuple[str, State]] | None
    ) -> None:
        self._book, self._seen, self._within, self._spots = book, seen, within, seen.spots
        self._is_quiescent = "quiescence" in seen.case
        self._is_random = "random_opponent" in seen.case
        self._bounds = seen.case.get("bounds")
        self._first = seen.spots[seen.root].player
        self._valued: set[tuple[str, State]] = set()
        self._ties: list[int | None] = []
        self._line: list[State] = []
        self._nodes, self._shared = 0, (-inf, inf)

    def run(self, depth: float) -> Outcome:
        seen, rules = self._seen, self._book[self._first, ROOT]
        due = MAX if rules.owner == "due from MAX" else ""
        depth = depth * rules.plies_per_depth + rules.extra_plies
        value = self._search(seen.root, depth, *rules.first_window, due)
        ties = [None if at is None else seen.actions[at] for at in self._ties]
        return Outcome(-value if rules.negates_result else value, ties, self._valued)

    def _note(self, kind: str, state: State) -> None:
        if self._within is not None and (kind, state) not in self._within:
            raise _Astray
        self._valued.add((kind, state))

    def _estimate(self, state: State, rules: Rules) -> float:
        if rules.estimates == "nothing":
            return 0
        if rules.estimates == "hint":
            return 10 * self._spots[state].value
        if rules.estimates != "state" and self._line:
            state = self._line[-1 if rules.estimates == "parent" else 0]
        self._note(ESTIMATE, state)
        spot = self._spots[state]
        return rules.estimate_sign * spot.value if spot.moves else 0

    def _search(self, state: State, depth: float, alpha: float, beta: float, due: str) -> float:
        spot, line = self._spots[state], self._line
        self._nodes += 1
        if self._nodes > _MOST_NODES or len(line) > _MOST_PLIES:
            raise _Astray
        zone = PAST if depth <= 0 else INNER if line else ROOT
        rules = self._book[spot.player, zone]
        if not spot.moves:
            when = rules.estimates_ends
            if when and (when == "always" or depth < 0 or (depth == 0 and when == "horizon")):
                return self._estimate(state, rules)
            self._note(READ, state)
            return rules.utility_sign * spot.value
        if rules.root_only and line:
            return 0
        stops = depth <= 0 and (rules.stops == "<= 0" or (rules.stops == "== 0" and depth == 0))
        if stops and (not self._is_quiescent or -depth >= rules.noisy_plies):
            return self._estimate(state, rules)
        player, owner = spot.player, rules.owner
        if owner and (player != CHANCE or owner in (MAX, MIN)):
            taken = {"other": OPPONENT.get(player), "root": self._first, MAX: MAX, MIN: MIN}
            player = taken.get(owner) or due or player
            rules = rules if self._is_random else self._book[player, zone]
        order = self._seen.order(state)
        if rules.picks:
            order = rules.picks(order, [self._spots[child].value for child in spot.moves])
        estimate = self._estimate(state, rules) if stops else None
        line.append(state)
        if player == CHANCE or (spot.player == MIN and self._is_random) or rules.average:
            value = self._average(spot, order, rules, depth, alpha, beta, OPPONENT.get(player, due))
        else:
            value = self._choose(spot, player, order, rules, depth, alpha, beta, estimate)
        line.pop()
        return value

    def _choose(
        self,
        spot: Spot,
        player: str,
        order: list[int],
        rules: Rules,
        depth: float,
        alpha: float,
        beta: float,
        estimate: float | None,
    ) -> float:
        """`estimate` is given past the horizon, where the mover may stand pat."""
        sign, is_root = 1 if player == MAX else -1, len(self._line) == 1
        if rules.shares_window:
            alpha, beta = self._shared
        if rules.opens_at_horizon and depth == 0:
            alpha, beta = -inf, inf
        own, limit = (alpha, beta) if sign > 0 else (-beta, -alpha)
        own = -inf if rules.forgets_own else own
        best = max(rules.start, own) if rules.floors else rules.start
        if estimate is not None:
            order = [at for at in order if (LETTERS[at] in spot.noisy) in rules.follows]
            if rules.stands_pat or not order:
                best = max(best, sign * estimate)
                is_past = best > limit or (best == limit and not rules.strict)
                if rules.cuts and rules.pat_cuts and is_past:
                    return sign * (limit if rules.caps else best)
                own = max(own, best) if rules.pat_tightens else own
        elif is_root:
            self._ties = [None]
        for tried, at in enumerate(order):
            top = own + 1 if rules.null_windows and tried else limit
            window = (own, top) if sign > 0 else (-top, -own)
            window = rules.passes(*window) if rules.passes else window
            left = depth - rules.ply_cost - tried * rules.cost_grows
            value = sign * self._search(spot.moves[at], left, *window, OPPONENT[player])
            value = -value if rules.negates_children else value
            stale, before = best, own
            if value > best or rules.keeps_last or (rules.zero_is_unset and best == 0):
                best = value
                if is_root:
                    self._ties = []
            if is_root and value == best and estimate is None:
                self._ties.append(at)
            if rules.shares_window:
                own, limit = self._shared if sign > 0 else (-self._shared[1], -self._shared[0])
            if rules.tightens:
                own, limit = rules.tightens(own, limit, best, value)
            elif best > own and not rules.tightens_late:
                own = best
            if rules.shares_window:
                self._shared = (own, limit) if sign > 0 else (-limit, -own)
            if not rules.cuts:
                continue
            reached = value if rules.tests_latest else own if rules.compares_bounds else best
            is_past = reached > limit or (reached == limit and not rules.strict)
            if rules.test(best, before, limit) if rules.test else is_past:
                if rules.cut_gives:
                    return sign * (before if rules.cut_gives == "own" else stale)
                return sign * (limit if rules.caps else best)
            limit = min(limit, best) if rules.tightens_late else limit
        return sign * best

    def _average(
        self,
        spot: Spot,
        order: list[int],
        rules: Rules,
        depth: float,
        alpha: float,
        beta: float,
        due: str,
    ) -> float:
        odds = [spot.chances[at] if spot.chances else 1 / len(spot.moves) for at in order]
        children, left = [spot.moves[at] for at in order], depth - rules.ply_cost
        if rules.cuts and self._bounds and not rules.average:
            return self._star1(list(zip(odds, children)), rules, left, alpha, beta, due)
        values = [
            self._search(child, left - tried * rules.cost_grows, -inf, inf, due)
            for tried, child in enumerate(children)
        ]
        return (rules.average or expectation)(odds, values)

    def _star1(
        self,
        children: list[tuple[float, State]],
        rules: Rules,
        depth: float,
        alpha: float,
        beta: float,
        due: str,
    ) -> float:
        low, high = rules.limits(*self._bounds) if rules.limits else self._bounds
        total, rest = 0.0, 1.0
        for odds, child in children:
            rest -= odds
            unseen = rules.unseen(rest, odds) if rules.unseen else rest
            known, share = total * rules.counts_seen, odds if rules.rescales else 1
            floor = (alpha - known - unseen * high) / share
            ceiling = (beta - known - unseen * low) / share
            window = (floor, ceiling)
            if rules.window != "own":
                window = (-inf, inf) if rules.window == "full" else (alpha, beta)
            elif rules.clamps_outcomes:
                window = max(floor, self._bounds[0]), min(ceiling, self._bounds[1])
            value = self._search(child, depth, *window, due)
            before, total = total, total + (odds if rules.weighs else 1) * value
            if rules.tests_parent_window:
                floor, ceiling = alpha, beta
            is_low = rules.cuts_low and (value < floor or (value == floor and not rules.strict))
            is_high = value > ceiling or (value == ceiling and not rules.strict)
            if is_low or (is_high and rules.cuts_high):
                bound, other, luck = (alpha, beta, high) if is_low else (beta, alpha, low)
                wrong = {"outcome": value, "total": total, "before": before, "other": other}
                right = bound if rules.caps_chance else total + unseen * luck
                return wrong.get(rules.chance_cut_gives, right)
        return total

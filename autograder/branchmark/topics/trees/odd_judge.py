"""Judges a search on games that random trees are too tame to be, and makes those games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf
from typing import Any

from branchmark.judging.base import extended, without
from branchmark.topics.trees.generators import both_ways, chance_trees, rated_trees
from branchmark.topics.trees.judge import probes_from
from branchmark.topics.trees.mistakes import ONLY_WASTEFUL
from branchmark.topics.trees.twin_judge import TwinJudge
from searchlab import CHANCE, MAX, MIN
from searchlab.games.tree import Tree, chance, noisy, rated, turn
from searchlab.topics.trees.cases import OddCase, TreeCase
from searchlab.topics.trees.odd_check import OddGameCheck
from searchlab.topics.trees.odd_games import label, set_up
from searchlab.topics.trees.timed_check import SHARE

# One more than the largest cap on depth or on moves that must not go unseen.
PAST_ANY_CAP = 101
# Tic-tac-toe has more moves than this, so a cap below it spoils ordinary play.
_ORDINARY_DECOYS = 7
_BOUNDS = [-50, 50]
# Without dice, and with them.
_PLAIN_TREES = (rated_trees(3, 9, leaves=6), chance_trees(3, 9))


class SolvedOddGame:
    def __init__(self, case: OddCase) -> None:
        self._case, self._depth = case, case.get("depth", inf)
        self._game, self._state = set_up(case)
        self._averaged = (CHANCE, MIN) if case.get("random_opponent") else (CHANCE,)

    def _solve(self, state: str, depth: float) -> float:
        game, spot = self._game, self._game.spots[state]
        if not spot.moves or (depth <= 0 and "quiescence" not in self._case):
            return spot.value
        children: Sequence[str] = spot.moves
        if depth <= 0:
            children = [game.succ(state, m) for m in game.actions(state) if game.is_noisy(state, m)]
        values = [self._solve(child, depth - 1) for child in children]
        if spot.player in self._averaged:
            odds = spot.chances or [1 / len(values)] * len(values)
            return sum(share * value for share, value in zip(odds, values))
        return (max if spot.player == MAX else min)(values + [spot.value] * (depth <= 0))

    def value(self) -> float:
        return self._solve(self._state, self._depth)

    def moves(self) -> dict[Any, float]:
        spot = self._game.spots[self._state]
        if self._depth == 0 or spot.player in self._averaged:
            return {}
        return {
            label(move): self._solve(child, self._depth - 1)
            for move, child in zip(self._game.actions(self._state), spot.moves)
        }


@dataclass(frozen=True)
class OddGameJudge(TwinJudge):
    """Its methods make its cases, whose values start at `least` so that suites can differ.

    `takes` is the further key of the function's cases, if any: "depth", "quiescence", "hints",
    "clock", "bounds" or "random_opponent". `dice` says whether it knows of chance nodes.
    """

    id = "OddGameJudge"
    checked_by = OddGameCheck

    takes: str = ""
    dice: bool = False

    def key(self, case: OddCase) -> SolvedOddGame:
        return SolvedOddGame(case)

    def smaller(self, case: OddCase) -> Iterator[OddCase]:
        sizes: dict[str, Any] = dict(case)
        for name in sizes.keys() & {"opaque", "earlier"}:
            yield without(case, name)
        for name in sizes.keys() & {"delay", "decoys"}:
            for size in sorted({sizes[name] // 2, sizes[name] * 7 // 8, sizes[name] - 1} - {0}):
                yield self._timed(extended(case, {name: size}))

    def knows_dice(self) -> bool:
        return self.dice

    def probes(self) -> Sequence[OddCase]:
        return _probes(self)

    def rules_out(self, case: OddCase) -> Collection[str]:
        return ONLY_WASTEFUL

    def ordinary(self, least: int) -> list[OddCase]:
        """As many moves as a board game has, and states that come up twice."""
        return [*self.meetings(least), *self.wide(least, _ORDINARY_DECOYS)]

    def corners(self, least: int, size: int = PAST_ANY_CAP) -> list[OddCase]:
        """Actions that have no order, a second call, and great width and depth."""
        return [
            *self.opaque(least),
            *self.second_calls(least),
            *(case | {"earlier": "game"} for case in self.plain(least, 6)),
            *self.wide(least, size),
            *self.long(least, size),
        ]

    def plain(self, least: int, size: int) -> list[OddCase]:
        trees = probes_from(_PLAIN_TREES[self.dice], size, f"odd {least}")
        return [self._case(case["tree"], 2, first=case["first"]) for case in trees]

    def long(self, least: int, plies: int) -> list[OddCase]:
        depths = [1] * (self.takes == "quiescence") + [plies + 1]
        return [self._case([least], depth, delay=plies) for depth in depths]

    def wide(self, least: int, decoys: int) -> list[OddCase]:
        low, high = least, least + 1

        def choice(decoy: int, best: int) -> Tree:
            misleads = self.takes in ("depth", "quiescence", "hints", "clock")
            return [rated(best, [decoy]), rated(decoy, [best])] if misleads else [decoy, best]

        trees = [(choice(low, high), 2), ([choice(high, low)], 3), ([[choice(low, high)]], 4)]
        if self.takes == "quiescence":
            trees.append(([rated(high + 1, [noisy(high), noisy(low)])], 1))
        if self.dice:
            trees.append(([chance((0.5, low), (0.5, high))], 2))
        return [self._case(nodes, depth, decoys=decoys) for nodes, depth in trees]

    def opaque(self, least: int) -> list[OddCase]:
        """Values, hints and probabilities all tie, so a comparison of pairs reaches the actions."""
        tied = [least, least]
        trees = [tied, [tied, tied], [[tied]]]
        if self.dice:
            trees.append([chance((0.5, least), (0.5, least))])
        cases = [self._case(nodes, 3, opaque=True) for nodes in trees]
        if self.takes == "quiescence":
            cases.append(self._case([rated(least + 1, [*map(noisy, tied)])], 1, opaque=True))
        return cases

    def second_calls(self, least: int) -> list[OddCase]:
        a, b, c, d = range(least, least + 4)
        nodes = [rated(d, [rated(a, [c]), rated(b, [d])]), rated(c, [rated(b, [a]), d])]
        if self.dice:
            nodes.append(chance((0.5, [a]), (0.5, a)))
        differences = ["game", "games"]
        if self.takes in ("depth", "quiescence", "hints"):
            differences += ["evaluator", "shallower", "deeper"]
        cases = [self._case(nodes, 2, earlier=difference) for difference in differences]
        # A best value or a bound that is left over shows only on one side of the first call's.
        for leaves in ([[-a, -c, -b], [-b, -d, -a]], [[a], [c], [b]]):
            cases.append(self._case(leaves, 2, earlier="game"))
        if "depth" not in cases[0]:
            # The first call cuts the search of `bb` short, and the second needs its value.
            cut_short = [a - 1, [a, [b, c]]]
            cases.append(self._case(cut_short, 3, earlier="state", after="bb"))
        return cases

    def meetings(self, least: int) -> list[OddCase]:
        """By way of A, a search that prunes learns only a bound on C. B then needs its value."""
        ends = {"X": least, "Y": least + 1, "Z": least + 2}
        at_least = {"S": ["A", "B"], "A": ["X", "C"], "B": ["C"], "C": ["Y", "Z"], **ends}
        at_most = {"R": ["S"], **at_least, **{name: -value for name, value in ends.items()}}
        graphs: list[dict[str, Tree]] = [at_least, at_most]
        if self.dice:
            die = chance((0.25, "X"), (0.25, "Z"), (0.5, "X"))
            graphs.append({"S": ["D"], "D": die, "X": least, "Z": least + 4})
            graphs.append({"S": ["D"], "D": turn(MIN, ["X", "Z", "X"]), "X": least, "Z": least + 3})
        turned = both_ways(*(TreeCase(graph=states, first=MAX) for states in graphs))
        cases = [self._given(extended(OddCase(), case), 4) for case in turned]
        if "depth" in cases[0]:
            # C comes up with 1 ply left, and then with 3.
            late = {"S": ["A", "C"], "A": ["B"], "B": ["C"], "C": ["D"], "D": ["X"], "X": least}
            cases.append(self._given({"graph": late, "first": MAX}, 4))
        return cases

    def _case(self, nodes: Tree, depth: int, **oddities: Any) -> OddCase:
        return self._given(extended(OddCase(tree=nodes, first=MAX), oddities), depth)

    def _given(self, case: OddCase, depth: int) -> OddCase:
        given: dict[str, dict[str, Any]] = {
            "": {},
            "depth": {"depth": depth},
            "quiescence": {"depth": depth, "quiescence": True},
            "hints": {"depth": depth, "hints": "rough"},
            "clock": {},
            "bounds": {"bounds": _BOUNDS},
            "random_opponent": {"random_opponent": True},
        }
        return self._timed(extended(case, given[self.takes]))

    def _timed(self, case: OddCase) -> OddCase:
        """With just the clock that obliges a search to reach the end of the game."""
        if self.takes != "clock":
            return case
        game, _ = set_up(case)
        layer, size, spent = Counter([game.start()]), 1, 0
        while layer := Counter(c for s in layer.elements() for c in game.spots[s].moves):
            size += layer.total()
            spent += size
        return {**case, "clock": SHARE * spent}


@cache
def _probes(judge: OddGameJudge) -> list[OddCase]:
    odd = [*judge.opaque(2), *judge.second_calls(2), *judge.wide(2, 12), *judge.long(2, 12)]
    return [*judge.plain(2, 8), *judge.meetings(2)[::2], *odd]

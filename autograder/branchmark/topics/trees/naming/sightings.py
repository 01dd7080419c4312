"""What a student's search was seen to do on one game, in the form that a twin is compared with."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any

from searchlab import CHANCE, State
from searchlab.checking.base import Case
from searchlab.games.tree import LETTERS, Spot
from searchlab.harness.runs import Run
from searchlab.topics.trees.driver import EXPAND
from searchlab.topics.trees.facts.planting import pair_of
from searchlab.topics.trees.held_tree import hold
from searchlab.topics.trees.odd_games import label
from searchlab.topics.trees.odd_games import set_up as set_up_odd
from searchlab.topics.trees.position_driver import arbitrary_estimate, set_up
from searchlab.topics.trees.techniques import claimed_value
from searchlab.topics.trees.timed_check import deepest_ply, depth_owed
from searchlab.topics.trees.waste import first_places


@dataclass(eq=False)
class Sighting:
    case: Case
    run: Run
    spots: Mapping[State, Spot]
    root: State
    # The root's moves, in the game's order.
    actions: Sequence[Any]
    # None if no number came back.
    value: float | None
    move: Any
    # The depths that the answer may come from. Only a clock leaves more than one.
    depths: Sequence[float]
    # Each (kind of step, state) that gave it a value, where one pass over a tree was traced.
    valued: frozenset[tuple[str, str]] | None = None
    # When each state was first searched. The rest are taken in the game's order, or `backwards`.
    places: Mapping[State, int] = field(default_factory=dict)
    backwards: bool = False
    _orders: dict[State, list[int]] = field(default_factory=dict)

    def order(self, state: State) -> list[int]:
        """The places of a state's moves, as the student tried them."""
        if state not in self._orders:
            moves = self.spots[state].moves
            listed = range(len(moves))[:: -1 if self.backwards else 1]
            self._orders[state] = sorted(listed, key=lambda at: self.places.get(moves[at], inf))
        return self._orders[state]


class _Spots(dict[State, Spot]):
    """A real game, unrolled as far as it is looked at."""

    def __init__(self, game: Any) -> None:
        self._game = game

    def __missing__(self, state: State) -> Spot:
        game, player = self._game, self._game.player(state)
        if game.is_end(state):
            spot = Spot(player, game.utility(state))
        else:
            moves = game.actions(state)
            odds = tuple(game.probability(state, move) for move in moves if player == CHANCE)
            children = tuple(game.succ(state, move) for move in moves)
            spot = Spot(player, arbitrary_estimate(state), children, odds)
        self[state] = spot
        return spot


def sight(case: Case, run: Run, gives_value: bool, backwards: bool = False) -> Sighting:
    value, move = (claimed_value(run), pair_of(run)[1]) if gives_value else (None, run.value)
    answer = value, move, [case.get("depth", inf)]
    if "position" in case:
        game, root = set_up(case)
        actions = [] if game.is_end(root) else list(game.actions(root))
        return Sighting(case, run, _Spots(game), root, actions, *answer, backwards=backwards)
    if case.keys() & {"delay", "decoys", "opaque", "after"}:
        game, root = set_up_odd(case)
        actions = list(map(label, game.actions(root)))
        return Sighting(case, run, game.spots, root, actions, *answer, backwards=backwards)
    tree = hold(case)
    spots, root = tree.game.spots, tree.game.start()
    seen = Sighting(case, run, spots, root, LETTERS[: len(spots[root].moves)], *answer)
    seen.backwards = backwards
    if run.steps and "tree" in case:
        valued = [(step.kind, step.subject) for step in run.steps if step.kind != EXPAND]
        seen.places = first_places([state for _, state in valued])
        if "clock" in case:
            owed, reached = depth_owed(tree), deepest_ply(run)
            seen.depths = sorted({max(owed, reached - 1), max(owed, reached)})
        else:
            seen.valued = frozenset(valued)
    return seen

"""The game tree that stays in the grader, as a right search sees it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from searchlab.games.tree import LETTERS, GameGraph, GameTree, Spot
from searchlab.harness.runs import Step
from searchlab.protocols import CHANCE, MAX, MIN, Player
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.driver import ESTIMATE, EXPAND, READ

# The move of a player who, past the horizon, keeps the estimate and plays no noisy move.
STAND_PAT = "."


class HeldTree:
    """The tree that a right search sees: a case's game, unrolled and cut off at the horizon.

    A node's name is the moves that lead to it, so the root is ''.
    """

    def __init__(self, case: TreeCase) -> None:
        self.case, self.is_graph, first = case, "graph" in case, case.get("first", MAX)
        self.game = (
            GameGraph(case["graph"], first) if self.is_graph else GameTree(case["tree"], first)
        )
        # The leaves whose value is an estimate.
        self.estimated: set[str] = set()
        # A graph's state that comes up again with the same depth left is unrolled only once.
        self.repeats: dict[str, str] = {}
        self._states: dict[str, str] = {}
        self.nodes = self.game.spots
        if self.is_graph or "depth" in case or "random_opponent" in case:
            self.nodes = {}
            self._unroll("", self.game.start(), {})
        # These are views of `nodes`. A child of a chance node has a probability.
        self.children: dict[str, tuple[str, ...]] = {}
        self.leaves: dict[str, float] = {}
        self.probabilities: dict[str, float] = {}
        for name, node in self.nodes.items():
            if node.moves:
                self.children[name] = node.moves
                if node.chances:
                    self.probabilities.update(zip(node.moves, node.chances))
            elif name not in self.repeats:
                self.leaves[name] = node.value

    def _unroll(self, name: str, state: str, first_places: dict[tuple[str, int], str]) -> None:
        spot, case = self.game.spots[state], self.case
        node = self.nodes[name] = Spot(spot.player, spot.value)
        self._states[name], moves = state, dict(zip(LETTERS, spot.moves))
        if moves and "depth" in case and len(name) >= case["depth"]:
            moves = {move: moves[move] for move in spot.noisy if case.get("quiescence")}
            leaf = name + STAND_PAT if moves else name
            self.nodes[leaf], self._states[leaf] = Spot(spot.player, spot.value), state
            self.estimated.add(leaf)
            node.moves = (leaf,)
        elif moves and first_places.setdefault((state, len(name)), name) != name:
            self.repeats[name], moves = first_places[state, len(name)], {}
        node.moves += tuple(name + move for move in moves)
        node.chances = spot.chances
        if moves and spot.player == MIN and case.get("random_opponent"):
            node.player, node.chances = CHANCE, (1 / len(moves),) * len(moves)
        for move, child in moves.items():
            self._unroll(name + move, child, first_places)

    def player(self, name: str) -> Player:
        return self.nodes[name].player

    def state(self, name: str) -> str:
        """What steps call this node."""
        return self._states.get(name, name)

    def label(self, name: str) -> str:
        if name.endswith(STAND_PAT):
            return f"standing pat at {name[:-1] or 'the root'}"
        return self.state(name) or "root"

    def choices(self) -> list[str]:
        """The moves that the search has to choose among."""
        chooses = self.player("") != CHANCE and self.case.get("depth") != 0
        return list(self.children.get("", ())) if chooses else []

    def node_of(self, step: Step) -> str | None:
        """The node that a step touches, or None past the horizon. In a graph, its first place."""
        name: str = step.subject
        if self.is_graph:
            likely = self.children if step.kind == EXPAND else self.leaves
            return next((n for n in (*likely, *self._states) if self._states[n] == name), None)
        if step.kind == ESTIMATE and name + STAND_PAT in self.leaves:
            return name + STAND_PAT
        return name if name in self.nodes else None

    def is_leaf_read(self, step: Step) -> bool:
        return bool(self.reads([step]))

    def reads(self, steps: Iterable[Step]) -> list[str]:
        """The leaves whose values these steps learnt, in order."""
        if not (self.estimated or self.is_graph):
            return [name for kind, name, _ in steps if kind == READ and name in self.leaves]
        return [
            name
            for step in steps
            if step.kind != EXPAND
            and (name := self.node_of(step)) in self.leaves
            and (name in self.estimated) == (step.kind == ESTIMATE)
        ]

    def describe(self, state: str) -> list[Any]:
        """What may be known of a state for free."""
        spot = self.game.spots[state]
        known: list[Any] = [state, spot.player, not spot.moves]
        if spot.chances or spot.noisy or "hints" in self.case:
            hint = self.game.hint(state) if "hints" in self.case else 0
            known += [list(spot.chances), spot.noisy, hint]
        return known

    def payload(self) -> dict[str, Any]:
        """The root, and what the search is given beside it."""
        keys = ("depth", "quiescence", "hints", "clock", "bounds", "same_hash", "numbered")
        options: Mapping[str, Any] = self.case
        given = {key: options[key] for key in keys if key in options}
        if self.is_graph or "clock" in given:
            given["counts_visits"] = True
        return {"root": self.describe(self.game.start()), **given}

    def answer(self, question: str, state: Any) -> Any:
        if question == READ:
            spot = self.game.spots[state]
            return self.game.utility(state) if spot.moves else spot.value
        if question == EXPAND:
            return list(map(self.describe, self.game.spots[state].moves))
        if question == ESTIMATE:
            return self.game.evaluate(state)
        raise ValueError(question)


_held: dict[int, HeldTree] = {}
_MOST_HELD = 64


def hold(case: TreeCase) -> HeldTree:
    """Running, solving and comparing a case share one tree, as do the models that meet a probe."""
    if id(case) not in _held:  # A tree keeps its case alive, so no other can have that id.
        if len(_held) == _MOST_HELD:
            _held.clear()
        _held[id(case)] = HeldTree(case)
    return _held[id(case)]

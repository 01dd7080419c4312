"""Games written out in full: a tree of nested lists, or a graph of named states."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import isclose
from string import ascii_lowercase
from typing import Any, Protocol, TypeAlias

from searchlab.protocols import CHANCE, MAX, MIN, IllegalMove, Player, State

# A number is a finished game and its utility. A list is a turn, with one subtree for each move.
# `rated`, `chance`, `turn` and `noisy` say more about a node. They make plain dicts.
Tree: TypeAlias = Any
# Estimates what a state is worth to MAX.
Evaluator: TypeAlias = Callable[[State], float]

LETTERS = ascii_lowercase
OPPONENT = {MAX: MIN, MIN: MAX}


class Clock(Protocol):
    def remaining(self) -> float:
        """What is left of this move's time. At 0 or below, time is up."""


def rated(estimate: float, node: Tree = None) -> Tree:
    """An unfinished node with an estimate. Without `node`, its one move leads to a draw."""
    return {**fields_of([0] if node is None else node), "estimate": estimate}


def chance(*outcomes: tuple[float, Tree]) -> Tree:
    """A chance node, from a (probability, node) for each outcome."""
    if not all(isinstance(pair, tuple) and len(pair) == 2 for pair in outcomes):
        raise ValueError(f"each outcome is a pair (probability, node), but got {outcomes!r}")
    return {"moves": [node for _, node in outcomes], "chances": [odds for odds, _ in outcomes]}


def turn(player: Player, node: Tree) -> Tree:
    """A node that belongs to `player`, whoever moved last."""
    return {**fields_of(node), "player": player}


def noisy(node: Tree) -> Tree:
    """Marks the move that leads to this node as noisy."""
    return {"noisy": node}


def is_noisy(node: Tree) -> bool:
    return isinstance(node, dict) and "noisy" in node


def fields_of(node: Tree) -> dict[str, Any]:
    """An unfinished node as a dict."""
    return node if isinstance(node, dict) else {"moves": node}


def spell(node: Tree) -> str:
    """The Python that makes this node."""
    if is_noisy(node):
        return f"noisy({spell(node['noisy'])})"
    if not isinstance(node, (list, dict)):
        return repr(node)
    fields = fields_of(node)
    parts = [spell(child) for child in fields["moves"]]
    text = f"[{', '.join(parts)}]"
    if "chances" in fields:
        text = f"chance({', '.join(map('({!r}, {})'.format, fields['chances'], parts))})"
    if "player" in fields:
        text = f"turn({fields['player']}, {text})"
    if "estimate" in fields:
        text = f"rated({fields['estimate']!r}{'' if text == '[0]' else f', {text}'})"
    return text


@dataclass(slots=True)
class Spot:
    """One node. A tree is a dict of these by name, and nested lists are how one is written."""

    player: Player
    # A utility if it has no moves, and otherwise an estimate.
    value: float
    moves: tuple[str, ...] = ()
    chances: tuple[float, ...] = ()
    noisy: str = ""


class GameTree:
    """`GameTree([[3, 12], [2, 4]])` is a game of two moves, with MAX first.

    The actions at a node are 'a', 'b', 'c' and so on. A state is the string of the moves that
    lead to it: '' is the root, and 'ba' is the leaf worth 2. MAX and MIN take turns, and a chance
    node between two turns does not change whose is next.
    """

    def __init__(self, tree: Tree, first: Player = MAX) -> None:
        if first not in (MAX, MIN):
            raise ValueError(f"the first player is MAX or MIN, but got {first!r}")
        self.spots: dict[str, Spot] = {}
        self._add("", tree, first)

    def _add(self, state: str, node: Tree, due: Player) -> None:
        if type(node) is not list and _is_number(node):
            self.spots[state] = Spot(due, node)
            return
        if type(node) is list and 0 < len(node) <= len(LETTERS) and dict not in map(type, node):
            # Nearly every node is this plain, and a grading reads many thousands.
            children, spot = node, Spot(due, 0, self._names(state, node))
        else:
            fields = _checked(node)
            moves, chances = fields["moves"], tuple(fields.get("chances", ()))
            children = [child["noisy"] if is_noisy(child) else child for child in moves]
            marks = "".join(letter for letter, child in zip(LETTERS, moves) if is_noisy(child))
            player = CHANCE if chances else fields.get("player", due)
            names = self._names(state, children)
            spot = Spot(player, fields.get("estimate", 0), names, chances, marks)
        self.spots[state], due = spot, OPPONENT.get(spot.player, due)
        for name, child in zip(spot.moves, children):
            if type(child) is int:
                self.spots[name] = Spot(due, child)
            else:
                self._add(name, child, due)

    def _names(self, state: str, children: list[Tree]) -> tuple[str, ...]:
        return _paths_from(state, len(children))

    def start(self) -> str:
        return next(iter(self.spots))

    def player(self, state: str) -> Player:
        return self.spots[state].player

    def actions(self, state: str) -> list[str]:
        return list(LETTERS[: len(self.spots[state].moves)])

    def _index(self, state: str, action: str) -> int:
        if action not in self.actions(state):
            raise IllegalMove(f"{action!r} is not a legal move at node {state!r}")
        return LETTERS.index(action)

    def succ(self, state: str, action: str) -> str:
        return self.spots[state].moves[self._index(state, action)]

    def is_end(self, state: str) -> bool:
        return not self.spots[state].moves

    def utility(self, state: str) -> float:
        if not self.is_end(state):
            raise ValueError(f"only a finished game has a utility, and node {state!r} goes on")
        return self.spots[state].value

    def probability(self, state: str, action: str) -> float:
        if self.player(state) != CHANCE:
            raise ValueError(f"only a chance node has probabilities, and {state!r} is not one")
        return self.spots[state].chances[self._index(state, action)]

    def evaluate(self, state: str) -> float:
        """The estimate that `rated` gave. It is 0 for any other node, even a finished game."""
        return 0 if self.is_end(state) else self.spots[state].value

    def hint(self, state: str) -> float:
        """Puts states in the order of their estimates and utilities, on a scale of its own."""
        return 10 * self.spots[state].value

    def is_noisy(self, state: str, action: str) -> bool:
        return LETTERS[self._index(state, action)] in self.spots[state].noisy


class GameGraph(GameTree):
    """`GameGraph({"S": ["A", "B"], "A": ["C"], "B": ["C"], "C": 5})` reaches C in two ways.

    A state is its name, and the first is the start. Each move names the state that it leads to.
    """

    def __init__(self, states: Mapping[str, Tree], first: Player = MAX) -> None:
        if not states:
            raise ValueError("a graph needs at least one state")
        self._states = states
        self._due: dict[str, Player] = {}
        super().__init__(None, first)

    def _names(self, state: str, children: list[Tree]) -> tuple[str, ...]:
        for child in children:
            if not isinstance(child, str) or child not in self._states:
                raise ValueError(f"each move names a state of the graph, but got {child!r}")
        return tuple(children)

    def _add(self, state: str, node: Tree, due: Player) -> None:
        state = state if self._due else next(iter(self._states))
        if state not in self._due:
            self._due[state] = due
            super()._add(state, self._states[state], due)
        elif self._due[state] != due and not _has_own_player(self._states[state]):
            raise ValueError(f"{state!r} comes up on both players' turns; say whose it is")


@lru_cache(maxsize=4096)
def _paths_from(state: str, moves: int) -> tuple[str, ...]:
    return tuple(state + letter for letter in LETTERS[:moves])


def _has_own_player(node: Tree) -> bool:
    return _is_number(node) or "player" in fields_of(node)


def _is_number(value: Any) -> bool:
    return isinstance(value, (int, float)) and not isinstance(value, bool) and value == value


def _checked(node: Tree) -> dict[str, Any]:
    fields = fields_of(node)
    moves = fields.get("moves")
    if not isinstance(moves, list) or not 0 < len(moves) <= len(LETTERS):
        raise ValueError(f"a node is a number or a list of 1 to 26 nodes, but got {node!r}")
    if isinstance(node, list):
        return fields
    if not _is_number(fields.get("estimate", 0)):
        raise ValueError(f"an estimate is a number, but got {fields['estimate']!r}")
    if fields.get("player", MAX) not in (MAX, MIN):
        raise ValueError(f"a turn belongs to MAX or MIN, but got {fields['player']!r}")
    chances = fields.get("chances", [1])
    if not all(_is_number(odds) and odds > 0 for odds in chances) or not isclose(sum(chances), 1):
        raise ValueError(f"probabilities are above 0 and add up to 1, but got {chances!r}")
    return fields

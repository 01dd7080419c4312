"""A game written out as a tree of nested lists."""

from __future__ import annotations

from string import ascii_lowercase
from typing import Any, TypeAlias

from searchlab.protocols import MAX, MIN, IllegalMove, Player

# A number is a finished game and its utility. A list is a turn, with one subtree for each move.
Tree: TypeAlias = Any

LETTERS = ascii_lowercase


class GameTree:
    """`GameTree([[3, 12], [2, 4]])` is a game of two moves, with MAX first.

    The actions at a node are 'a', 'b', 'c' and so on. A state is the string of the moves that
    lead to it: '' is the root, and 'ba' is the leaf worth 2.
    """

    def __init__(self, tree: Tree, first: Player = MAX) -> None:
        if first not in (MAX, MIN):
            raise ValueError(f"the first player is MAX or MIN, but got {first!r}")
        self._turns = (MAX, MIN) if first == MAX else (MIN, MAX)
        self._nodes: dict[str, Tree] = {}
        self._add("", tree)

    def _add(self, state: str, node: Tree) -> None:
        self._nodes[state] = node
        if isinstance(node, list) and 0 < len(node) <= len(LETTERS):
            for letter, child in zip(LETTERS, node):
                self._add(state + letter, child)
        elif isinstance(node, bool) or not isinstance(node, (int, float)) or node != node:
            raise ValueError(f"a node is a number or a list of 1 to 26 nodes, but got {node!r}")

    def start(self) -> str:
        return ""

    def player(self, state: str) -> Player:
        return self._turns[len(state) % 2]

    def actions(self, state: str) -> list[str]:
        return [] if self.is_end(state) else list(LETTERS[: len(self._nodes[state])])

    def succ(self, state: str, action: str) -> str:
        if action not in self.actions(state):
            raise IllegalMove(f"{action!r} is not a legal move at node {state!r}")
        return state + action

    def is_end(self, state: str) -> bool:
        return not isinstance(self._nodes[state], list)

    def utility(self, state: str) -> float:
        if not self.is_end(state):
            raise ValueError(f"only a finished game has a utility, and node {state!r} goes on")
        value: float = self._nodes[state]
        return value

"""A game tree that stays in the grader, and the stand-in that the student's search is given."""

from __future__ import annotations

import itertools
from typing import Any

from searchlab.games.tree import LETTERS, Tree
from searchlab.harness.drivers import Ask
from searchlab.protocols import MAX, MIN, IllegalMove, Player

EXPAND, READ = "expand", "read"

_serials = itertools.count(1)


class HeldTree:
    """The grader's side. A node's name is the moves that lead to it, so the root is ''."""

    def __init__(self, tree: Tree, first: Player) -> None:
        self.children: dict[str, list[str]] = {}
        self.leaves: dict[str, float] = {}
        self._turns = (MAX, MIN) if first == MAX else (MIN, MAX)
        self._add("", tree)

    def _add(self, name: str, node: Tree) -> None:
        if type(node) is list:
            names = self.children[name] = [name + letter for letter in LETTERS[: len(node)]]
            for child_name, child in zip(names, node):
                self._add(child_name, child)
        else:
            self.leaves[name] = node

    def player(self, name: str) -> Player:
        return self._turns[len(name) % 2]

    def describe(self, name: str) -> list[Any]:
        """What may be known of a node for free."""
        return [name, self.player(name), name in self.leaves]

    def answer(self, question: str, name: Any) -> Any:
        if question == READ:
            return self.leaves[name]
        if question == EXPAND:
            return [self.describe(child) for child in self.children[name]]
        raise ValueError(question)


class Node:
    """A state. It equals only itself, and prints uniquely, so caches cannot mix up two cases."""

    __slots__ = ("_name", "_player", "_is_end", "_children", "_serial")

    def __init__(self, name: str, player: Player, is_end: bool) -> None:
        self._name, self._player, self._is_end = name, player, is_end
        self._children: dict[str, Node] | None = {} if is_end else None
        self._serial = next(_serials)

    def __repr__(self) -> str:
        return f"<node {self._name or 'root'} #{self._serial}>"

    def __copy__(self) -> Node:
        return self

    def __deepcopy__(self, memo: object) -> Node:
        return self


class TreeProxy:
    """The student's side. The first look at a node's moves and each utility are questions."""

    def __init__(self, root: Node, ask: Ask) -> None:
        self._root, self._ask = root, ask

    def _moves(self, state: Node) -> dict[str, Node]:
        if state._children is None:
            described = self._ask(EXPAND, state._name)
            state._children = {letter: Node(*child) for letter, child in zip(LETTERS, described)}
        return state._children

    def start(self) -> Node:
        return self._root

    def player(self, state: Node) -> Player:
        return MAX if state._player == MAX else MIN

    def actions(self, state: Node) -> list[str]:
        return list(self._moves(state))

    def succ(self, state: Node, action: str) -> Node:
        child = self._moves(state).get(action)
        if child is None:
            raise IllegalMove(f"{action!r} is not a legal move at {state}")
        return child

    def is_end(self, state: Node) -> bool:
        return state._is_end

    def utility(self, state: Node) -> float:
        if not state._is_end:
            raise ValueError(f"only a finished game has a utility, and {state} goes on")
        value: float = self._ask(READ, state._name)
        return value

    def __deepcopy__(self, memo: object) -> TreeProxy:
        return self


def drive(search: Any, payload: dict[str, Any], ask: Ask) -> Any:
    root = Node(*payload["root"])
    return search(TreeProxy(root, ask), root)

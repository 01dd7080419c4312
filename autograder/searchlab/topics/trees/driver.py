"""The stand-in that a student's search is given, for a game tree that stays in the grader."""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterable, Sequence
from typing import Any

from searchlab.harness.drivers import Ask
from searchlab.protocols import CHANCE, MAX, MIN, Action, IllegalMove, Player

DRIVER = f"{__name__}:drive"
# As in games/tree.py, which a worker starts sooner without.
LETTERS = "abcdefghijklmnopqrstuvwxyz"
EXPAND, READ, ESTIMATE = "expand", "read", "estimate"

_PLAYERS = {player: player for player in (MAX, MIN, CHANCE)}
_serials = itertools.count(1)


class Node:
    """A state. It equals only itself, and prints uniquely, so caches cannot mix up two cases."""

    __slots__ = (
        "_name",
        "_player",
        "_is_end",
        "_children",
        "_serial",
        "_odds",
        "_noisy",
        "_hint",
        "_outline",
    )

    def __init__(
        self,
        name: str,
        player: Player,
        is_end: bool,
        chances: Iterable[float] = (),
        noisy: str = "",
        hint: float = 0,
        outline: Any = None,
    ) -> None:
        self._name, self._player, self._is_end = name, _PLAYERS[player], is_end
        self._odds, self._noisy, self._hint = chances, noisy, hint
        self._children: dict[Action, Node] | None = {} if is_end else None
        self._serial, self._outline = next(_serials), outline

    def __repr__(self) -> str:
        return f"<node {self._name or 'root'} #{self._serial}>"

    def __copy__(self) -> Node:
        return self

    def __deepcopy__(self, memo: object) -> Node:
        return self


class _CollidingNode(Node):
    """Only `==` tells these apart."""

    __slots__ = ()

    def __hash__(self) -> int:
        return 1


class TreeProxy:
    """The student's side. The first look at a node's moves and each value are questions.

    Where visits are counted, every call of `actions` is a question. Where the answer came ahead,
    in the tree's outline, the grader is only told.
    """

    def __init__(
        self, root: Node, ask: Ask, counts_visits: bool = False, labels: Sequence[Action] = LETTERS
    ) -> None:
        self._root, self._ask, self._counts_visits, self._labels = root, ask, counts_visits, labels
        self._nodes = {root._name: root}

    def _moves(self, state: Node) -> dict[Action, Node]:
        if state._children is None:
            name = state._name
            children: dict[Action, Node] = {}
            described = self._ask(EXPAND, name, not state._outline)
            if state._outline:
                player = MIN if state._player == MAX else MAX
                for letter, below in zip(LETTERS, state._outline):
                    is_end = type(below) is not list
                    children[letter] = Node(name + letter, player, is_end, (), "", 0, below)
            else:
                for label, child in zip(self._labels, described):
                    children[label] = self._nodes.setdefault(child[0], type(state)(*child))
            state._children = children
        return state._children

    def start(self) -> Node:
        return self._root

    def player(self, state: Node) -> Player:
        return state._player

    def actions(self, state: Node) -> list[Action]:
        if self._counts_visits and state._children:
            self._ask(EXPAND, state._name)
        return list(self._moves(state))

    def succ(self, state: Node, action: Action) -> Node:
        child = (state._children or self._moves(state)).get(action)
        if child is None:
            raise IllegalMove(f"{action!r} is not a legal move at {state}")
        return child

    def is_end(self, state: Node) -> bool:
        return state._is_end

    def utility(self, state: Node) -> float:
        if not state._is_end:
            raise ValueError(f"only a finished game has a utility, and {state} goes on")
        answer = self._ask(READ, state._name, state._outline is None)
        value: float = answer if state._outline is None else state._outline
        return value

    def probability(self, state: Node, action: Action) -> float:
        if state._player != CHANCE:
            raise ValueError(f"only a chance node has probabilities, and {state} is not one")
        self.succ(state, action)
        return dict(zip(self._labels, state._odds))[action]

    def __deepcopy__(self, memo: object) -> TreeProxy:
        return self


class _NodeClock:
    """Runs down by one for each question."""

    def __init__(self, nodes: int, ask: Ask) -> None:
        self._left, self._ask = nodes, ask

    def _tick(self, kind: str, subject: Any, waits: bool = True) -> Any:
        self._left -= 1
        return self._ask(kind, subject)

    def remaining(self) -> int:
        return max(0, self._left)


def drive(search: Any, payload: dict[str, Any], ask: Ask) -> Any:
    root = (_CollidingNode if "same_hash" in payload else Node)(*payload["root"])
    labels: Sequence[Action] = range(len(LETTERS)) if "numbered" in payload else LETTERS

    def evaluate(state: Node) -> Any:
        return ask(ESTIMATE, state._name)

    def is_noisy(state: Node, action: Action) -> bool:
        game.succ(state, action)
        return LETTERS[labels.index(action)] in state._noisy

    given: list[Any] = [payload["depth"], evaluate] if "depth" in payload else []
    if "clock" in payload:
        clock = _NodeClock(payload["clock"], ask)
        given, ask = [evaluate, clock], clock._tick
    if "quiescence" in payload:
        given.append(is_noisy)
    if "hints" in payload:
        given.append(lambda state: state._hint)
    root._outline = json.loads(payload["outline"]) if "outline" in payload else None
    game = TreeProxy(root, ask, "counts_visits" in payload, labels)
    returned = search(game, root, *given, *payload.get("bounds", ()))
    return _lettered(returned) if "numbered" in payload else returned


def _lettered(returned: Any) -> Any:
    """Checks and drawings know a move by its letter."""
    match returned:
        case (value, move) if type(move) is int and 0 <= move < len(LETTERS):
            return value, LETTERS[move]
    return returned

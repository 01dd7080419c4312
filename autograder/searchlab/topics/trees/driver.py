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
# Past this many in one call, returns to a node go untold, and so use up no more of its nodes.
_MOST_RETURNS = 3000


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
    in the tree's outline, the grader is only told. So it is when the search comes back to a node,
    which is what tells a second visit from a missed cutoff.
    """

    def __init__(
        self, root: Node, ask: Ask, counts_visits: bool = False, labels: Sequence[Action] = LETTERS
    ) -> None:
        self._root, self._ask, self._counts_visits, self._labels = root, ask, counts_visits, labels
        self._nodes = {root._name: root}
        self._latest, self._returns_left = root, 0 if counts_visits else _MOST_RETURNS

    def _return_to(self, state: Node) -> None:
        if state is not self._latest and self._returns_left:
            self._latest, self._returns_left = state, self._returns_left - 1
            self._ask(EXPAND, state._name, False)

    def _moves(self, state: Node) -> dict[Action, Node]:
        if state._children is None:
            name, self._latest = state._name, state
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
        if state._children and self._counts_visits:
            self._ask(EXPAND, state._name, False)
        elif state._children:
            self._return_to(state)
        return list(self._moves(state))

    def _child(self, state: Node, action: Action) -> Node:
        child = (state._children or self._moves(state)).get(action)
        if child is None:
            raise IllegalMove(f"{action!r} is not a legal move at {state}")
        return child

    def succ(self, state: Node, action: Action) -> Node:
        child = self._child(state, action)
        if child._children:
            self._return_to(child)
        return child

    def is_end(self, state: Node) -> bool:
        if state._children:
            self._return_to(state)
        return state._is_end

    def utility(self, state: Node) -> float:
        if not state._is_end:
            raise ValueError(f"only a finished game has a utility, and {state} goes on")
        self._latest = state
        answer = self._ask(READ, state._name, state._outline is None)
        value: float = answer if state._outline is None else state._outline
        return value

    def probability(self, state: Node, action: Action) -> float:
        if state._player != CHANCE:
            raise ValueError(f"only a chance node has probabilities, and {state} is not one")
        self._child(state, action)
        return dict(zip(self._labels, state._odds))[action]

    def __deepcopy__(self, memo: object) -> TreeProxy:
        return self


class NodeClock:
    """Runs down by one for each node.

    A search that has stored a whole small game needs no more nodes, and would deepen for ever. So
    time is also up after far more looks in a row than a pass over all that it has seen could take.
    """

    def __init__(self, nodes: int) -> None:
        self._nodes, self._spent, self._idle_looks = nodes, 0, 0

    def _spend(self) -> None:
        self._spent, self._idle_looks = self._spent + 1, 0

    def _charging(self, ask: Ask) -> Ask:
        def charged(kind: str, subject: Any, waits: bool = True) -> Any:
            self._spend()
            return ask(kind, subject, waits)

        return charged

    def remaining(self) -> int:
        self._idle_looks += 1
        if self._idle_looks > 500 + 20 * self._spent:
            self._nodes = 0
        return max(0, self._nodes - self._spent)


def drive(search: Any, payload: dict[str, Any], ask: Ask) -> Any:
    root = (_CollidingNode if "same_hash" in payload else Node)(*payload["root"])
    labels: Sequence[Action] = range(len(LETTERS)) if "numbered" in payload else LETTERS

    def evaluate(state: Node) -> Any:
        game._latest = state
        return ask(ESTIMATE, state._name)

    def is_noisy(state: Node, action: Action) -> bool:
        game._child(state, action)
        return LETTERS[labels.index(action)] in state._noisy

    given: list[Any] = [payload["depth"], evaluate] if "depth" in payload else []
    if "clock" in payload:
        clock = NodeClock(payload["clock"])
        given, ask = [evaluate, clock], clock._charging(ask)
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

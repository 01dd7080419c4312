"""A game tree that stays in the grader, and the stand-in that the student's search is given."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from searchlab.games.tree import LETTERS, GameGraph, GameTree
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Step
from searchlab.protocols import CHANCE, MAX, MIN, Action, IllegalMove, Player

EXPAND, READ, ESTIMATE = "expand", "read", "estimate"
# The move of a player who, past the horizon, keeps the estimate and plays no noisy move.
STAND_PAT = "."

_PLAYERS = {player: player for player in (MAX, MIN, CHANCE)}
_serials = itertools.count(1)


class HeldTree:
    """The grader's side: the tree that a right search sees, cut off at the horizon.

    A node's name is the moves that lead to it, so the root is ''. A case holds a `tree` or a
    `graph`, and `first`. These further keys say what kind of search it is for:

    depth            the search is given this depth, and an evaluator
    quiescence       it is also told which moves are noisy, and follows them past the horizon
    hints            it is also given a hint for ordering moves: "perfect" or "rough"
    clock            it is given an evaluator, and a clock that allows this many nodes
    bounds           it is given the least and the most that a utility can be
    random_opponent  MIN's moves are equally likely
    same_hash        all states have the same hash
    numbered         the search sees the moves 0, 1, 2 in place of 'a', 'b', 'c'
    """

    def __init__(self, case: Mapping[str, Any]) -> None:
        self.case = case
        self.is_graph = "graph" in case
        first = case.get("first", MAX)
        self.game = (
            GameGraph(case["graph"], first) if self.is_graph else GameTree(case["tree"], first)
        )
        self.children: dict[str, list[str]] = {}
        self.leaves: dict[str, float] = {}
        # The leaves whose value is an estimate.
        self.estimated: set[str] = set()
        # For each child of a chance node.
        self.probabilities: dict[str, float] = {}
        # A graph's state that comes up again with the same depth left is unrolled only once.
        self.repeats: dict[str, str] = {}
        self._states: dict[str, str] = {}
        self._players: dict[str, Player] = {}
        self._unrolled: dict[tuple[str, int], str] = {}
        if case.keys() <= {"tree", "first"} and not any(
            s.chances for s in self.game.spots.values()
        ):
            self._take_whole()
        else:
            self._add("", self.game.start())

    def _take_whole(self) -> None:
        """The commonest case, which needs no unrolling: a plain tree, searched to the end."""
        for name, spot in self.game.spots.items():
            self._states[name], self._players[name] = name, spot.player
            if spot.moves:
                self.children[name] = list(spot.moves)
            else:
                self.leaves[name] = spot.value

    def _add(self, name: str, state: str) -> None:
        spot, case = self.game.spots[state], self.case
        self._states[name], self._players[name] = state, spot.player
        if not spot.moves:
            self.leaves[name] = spot.value
            return
        moves = dict(zip(LETTERS, spot.moves))
        if "depth" in case and len(name) >= case["depth"]:
            moves = {move: moves[move] for move in spot.noisy if case.get("quiescence")}
            leaf = name + STAND_PAT if moves else name
            self.leaves[leaf], self._states[leaf] = spot.value, state
            self._players[leaf] = spot.player
            self.estimated.add(leaf)
            if not moves:
                return
            self.children[name] = [leaf]
        elif self.is_graph and self._unrolled.setdefault((state, len(name)), name) != name:
            self.repeats[name] = self._unrolled[state, len(name)]
            return
        names = [name + move for move in moves]
        self.children.setdefault(name, []).extend(names)
        if spot.chances:
            self.probabilities.update(zip(names, spot.chances))
        elif spot.player == MIN and case.get("random_opponent"):
            self._players[name] = CHANCE
            self.probabilities.update(dict.fromkeys(names, 1 / len(names)))
        for child, child_state in zip(names, moves.values()):
            self._add(child, child_state)

    def player(self, name: str) -> Player:
        return self._players[name]

    def state(self, name: str) -> str:
        """What steps call this node."""
        return self._states[name]

    def label(self, name: str) -> str:
        if name.endswith(STAND_PAT):
            return f"standing pat at {name[:-1] or 'the root'}"
        return self._states[name] or "root"

    def choices(self) -> list[str]:
        """The moves that the search has to choose among."""
        chooses = self.player("") != CHANCE and self.case.get("depth") != 0
        return self.children.get("", []) if chooses else []

    def node_of(self, step: Step) -> str | None:
        """The node that a step touches, or None past the horizon. In a graph, its first place."""
        name: str = step.subject
        if self.is_graph:
            likely = self.children if step.kind == EXPAND else self.leaves
            return next((n for n in (*likely, *self._states) if self._states[n] == name), None)
        if step.kind == ESTIMATE and name + STAND_PAT in self.leaves:
            return name + STAND_PAT
        return name if name in self._states else None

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
        """What `drive` needs, which is nothing of the tree but its root."""
        keys = ("depth", "quiescence", "hints", "clock", "bounds", "same_hash", "numbered")
        given = {key: self.case[key] for key in keys if key in self.case}
        if self.is_graph or "clock" in given:
            given["counts_visits"] = True
        return {"root": self.describe(self.game.start()), **given}

    def answer(self, question: str, state: Any) -> Any:
        if question == READ:
            return self.game.utility(state)
        if question == EXPAND:
            return [self.describe(child) for child in self.game.spots[state].moves]
        if question == ESTIMATE:
            return self.game.evaluate(state)
        raise ValueError(question)


class Node:
    """A state. It equals only itself, and prints uniquely, so caches cannot mix up two cases."""

    __slots__ = ("_name", "_player", "_is_end", "_children", "_serial", "_odds", "_noisy", "_hint")

    def __init__(
        self,
        name: str,
        player: Player,
        is_end: bool,
        chances: Iterable[float] = (),
        noisy: str = "",
        hint: float = 0,
    ) -> None:
        self._name, self._player, self._is_end = name, _PLAYERS[player], is_end
        self._odds, self._noisy, self._hint = chances, noisy, hint
        self._children: dict[Action, Node] | None = {} if is_end else None
        self._serial = next(_serials)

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

    Where visits are counted, every call of `actions` is a question.
    """

    def __init__(
        self, root: Node, ask: Ask, counts_visits: bool = False, labels: Sequence[Action] = LETTERS
    ) -> None:
        self._root, self._ask, self._counts_visits, self._labels = root, ask, counts_visits, labels
        self._nodes = {root._name: root}

    def _moves(self, state: Node) -> dict[Action, Node]:
        if state._children is None:
            state._children = {
                label: self._nodes.setdefault(child[0], type(state)(*child))
                for label, child in zip(self._labels, self._ask(EXPAND, state._name))
            }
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

    def _tick(self, kind: str, subject: Any) -> Any:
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
    game = TreeProxy(root, ask, "counts_visits" in payload, labels)
    returned = search(game, root, *given, *payload.get("bounds", ()))
    return _lettered(returned) if "numbered" in payload else returned


def _lettered(returned: Any) -> Any:
    """Checks and drawings know a move by its letter."""
    match returned:
        case (value, move) if type(move) is int and 0 <= move < len(LETTERS):
            return value, LETTERS[move]
    return returned

"""The stand-in that a student's search is given, for a graph that stays in the grader."""

from __future__ import annotations

import itertools
from typing import Any

from searchlab.harness.drivers import Ask, OutOfNodes
from searchlab.protocols import Action, State

EXPAND = "expand"

# What an earlier call, whose steps the grader does not count, may expand.
_MOST_UNWATCHED = 1500

_serials = itertools.count(1)


class Place:
    """A state. It equals no state of another case, so caches cannot mix two cases up."""

    __slots__ = ("_identity",)

    def __init__(self, name: str, serial: int) -> None:
        self._identity = (name, serial)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Place) and self._identity == other._identity

    def __hash__(self) -> int:
        # A string's hash changes from one process to the next, and the order of a set with it.
        return int.from_bytes(self._identity[0].encode(), "big")

    def __deepcopy__(self, memo: object) -> Place:
        return self

    def __repr__(self) -> str:
        return "<state {} #{}>".format(*self._identity)


class OrderedPlace(Place):
    """Most cases allow `<`, so that relying on it costs only the points for corners."""

    __slots__ = ()

    def __lt__(self, other: OrderedPlace) -> bool:
        return self._identity < other._identity


class GraphProxy:
    """The student's side. Each call of `successors` is a question, unless it holds the `moves`."""

    def __init__(self, payload: dict[str, Any], ask: Ask, serial: int | None = None) -> None:
        self._ask, self._serial = ask, serial or next(_serials)
        self._moves = payload.get("moves")
        self._lists: dict[str, list[Any]] | None = {} if payload.get("twice") else None
        self._start, self._values = payload["start"], payload["states"]
        self._kind = Place if payload["unorderable"] else OrderedPlace
        self._known: dict[State, list[Any]] = {}

    def _meet(self, described: list[Any]) -> State:
        """A new object each time, as in most problems, so that `is` cannot pass for `==`."""
        name = described[0]
        state = as_state(self._values[name]) if name in self._values else None
        state = self._kind(name, self._serial) if state is None else state
        self._known[state] = described
        return state

    def _look_up(self, state: State) -> list[Any]:
        try:
            return self._known[state]
        except (KeyError, TypeError):
            raise ValueError(f"{state!r} is not a state of this problem") from None

    def start(self) -> State:
        return self._meet(self._start)

    def is_goal(self, state: State) -> bool:
        return bool(self._look_up(state)[1])

    def successors(self, state: State) -> list[tuple[Action, State, float]]:
        name = self._look_up(state)[0]
        if self._moves is None:
            moves = self._ask(EXPAND, name)
        else:
            self._ask(EXPAND, name, False)
            moves = self._moves[name]
        offered = [(action, self._meet(head), cost) for action, head, cost in moves]
        return offered if self._lists is None else self._lists.setdefault(name, offered)

    def __deepcopy__(self, memo: object) -> GraphProxy:
        return self


def as_state(value: Any) -> State:
    """A case holds a list where the search sees a tuple."""
    return tuple(value) if isinstance(value, list) else value


def _unwatched() -> Ask:
    expansions = itertools.count(1)

    def note(kind: str, subject: Any, waits: bool = True, /) -> None:
        if next(expansions) > _MOST_UNWATCHED:
            raise OutOfNodes

    return note


def drive(search: Any, payload: dict[str, Any], ask: Ask) -> Any:
    def solve(problem: GraphProxy) -> Any:
        def heuristic(state: State) -> Any:
            return problem._look_up(state)[2]

        given = [heuristic] if payload["informed"] else []
        return search(problem, *given, *payload["arguments"])

    problem = GraphProxy(payload, ask)
    if "before" in payload:
        solve(GraphProxy(payload | payload["before"], _unwatched(), problem._serial))
    if payload.get("twice"):
        problem._ask = _unwatched()
        solve(problem)
        problem._ask = ask
    return solve(problem)

"""Asks a student's problem about its states, and numbers them. Runs beside the student's code."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from math import isfinite
from numbers import Real
from typing import Any

from glimmer.jobs import Level, maze_of
from glimmer.maze import DIRECTIONS, Maze
from searchlab.text import show

# States that are tried in a maze which comes before the one that is judged.
WARM_UP = 60
METHODS = ("start", "is_goal", "successors")


class Misshapen(Exception):
    """`successors` gave something that is no list of moves."""


def moves_from(problem: Any, state: Any) -> tuple[list[tuple[str, Any, float]], bool]:
    """Each (direction, state, cost), and whether the first two had to change places."""
    given, moves, is_swapped = problem.successors(state), [], False
    if not isinstance(given, Iterable) or isinstance(given, str):
        raise Misshapen(show(given))
    for move in given:
        if not isinstance(move, (tuple, list)) or len(move) != 3:
            raise Misshapen(show(move))
        way, after, cost = move
        if not _is_direction(way) and _is_direction(after):
            way, after, is_swapped = after, way, True
        if not _is_direction(way) or not isinstance(cost, Real) or not isfinite(cost):
            raise Misshapen(show(move))
        moves.append((way, after, float(cost)))
    return moves, is_swapped


def _is_direction(value: Any) -> bool:
    return isinstance(value, str) and value in DIRECTIONS


def _fields(item: Any) -> dict[str, Any]:
    names = [*getattr(item, "__dict__", ()), *getattr(item, "__slots__", ())]
    return {} if hasattr(item, "successors") else {n: getattr(item, n, None) for n in names}


def _by_value(item: Any, depth: int = 6) -> Hashable:
    """Stands in for a state that a search could not keep, so that the rest can still be judged."""
    if isinstance(item, (set, frozenset)):
        return frozenset(item)
    if not depth or isinstance(item, Maze) or callable(item):
        return id(item)
    if isinstance(item, dict):
        return frozenset((name, _by_value(part, depth - 1)) for name, part in item.items())
    if isinstance(item, (list, tuple, bytearray)):
        return tuple(_by_value(part, depth - 1) for part in item)
    if fields := _fields(item):
        return _by_value(fields, depth - 1)
    return item if isinstance(item, Hashable) else repr(item)


class Space:
    """State 0 is the start. States that are equal have one number."""

    def __init__(self, problem: Any, twins: str = "") -> None:
        """`twins` is a state, if it is known that states which hold the same are not equal."""
        self.problem = problem
        self.states: list[Any] = []
        # The slug of each thing that a search would trip over, with an example.
        self.quirks = {"states_never_equal": twins} if twins else {}
        # By number, in the order in which they were asked for. A goal is asked for no moves.
        self.answers: dict[int, tuple[bool, list[tuple[str, int, float]]]] = {}
        self._numbers: dict[Hashable, int] = {}
        self.number(problem.start())

    def number(self, state: Any) -> int:
        try:
            hash(state)
        except TypeError:
            self.quirks.setdefault("state_cannot_be_hashed", show(state))
        is_odd = "state_cannot_be_hashed" in self.quirks or "states_never_equal" in self.quirks
        number = self._numbers.setdefault(_by_value(state) if is_odd else state, len(self.states))
        if number == len(self.states):
            self.states.append(state)
        return number

    def ask(self, number: int) -> tuple[bool, list[tuple[str, int, float]]]:
        state = self.states[number]
        if self.problem.is_goal(state):
            return True, []
        moves, is_swapped = moves_from(self.problem, state)
        if is_swapped:
            self.quirks.setdefault("state_before_direction", show((moves[0][1], moves[0][0])))
        return False, [(way, self.number(after), cost) for way, after, cost in moves]

    def answer(self, number: int) -> tuple[bool, list[tuple[str, int, float]]]:
        if number not in self.answers:
            self.answers[number] = self.ask(number)
        return self.answers[number]

    def list_up_to(self, most: int) -> list[Any]:
        while len(self.answers) < min(most, len(self.states)):
            self.answer(len(self.answers))
        return self.states

    def follow(self, route: Sequence[str]) -> None:
        number: int | None = 0
        for direction in [*route, ""]:
            if number is not None:
                ahead = (to for way, to, _ in self.answer(number)[1] if way == direction)
                number = next(ahead, None)

    def first_change(self) -> tuple[int | None, str]:
        """Asks again, last to first, for a state of which the problem now says something else.

        If only equality says so, it also gives a state that has a twin.
        """

        def by_value(moves: list[tuple[str, int, float]]) -> set[Hashable]:
            return {(way, _by_value(self.states[to]), cost) for way, to, cost in moves}

        for number, (is_goal, moves) in reversed(list(self.answers.items())):
            again, others = self.ask(number)
            if again != is_goal or sorted(others) != sorted(moves):
                has_twins = again == is_goal and by_value(others) == by_value(moves) and moves
                return number, _words(self.states[moves[0][1]]) if has_twins else ""
        return None, ""


def states_of(problem: Any, most: int = 2000) -> list[Any]:
    """Some states of a problem, to try a heuristic on."""
    return Space(problem).list_up_to(most)[:most]


def _listed(space: Space, case: Level) -> tuple[Space, int, int | None, str]:
    space.list_up_to(case["listed"])
    space.follow(case["guide"])
    return space, len(space.states), *space.first_change()


def survey(kind: Any, case: Level, ask: Any) -> dict[str, Any]:
    """The driver for a problem: all that it says about each state that it can reach."""
    try:
        if earlier := case.get("earlier"):
            states_of(kind(Maze(earlier)), WARM_UP)
        problem = kind(maze_of(case))
        for name in (name for name in METHODS if not callable(getattr(problem, name, None))):
            return {"lacks": name, "is_hidden": callable(getattr(kind, name, None))}
        space, count, changed, twins = _listed(Space(problem), case)
        if twins:
            space, count, changed, _ = _listed(Space(kind(maze_of(case)), twins), case)
    except Misshapen as error:
        return {"misshapen": str(error)}
    return {
        "states": [_words(state) for state in space.states[:count]],
        "asked": [[number, is_goal] for number, (is_goal, _) in space.answers.items()],
        "moves": [[at, *move] for at, (_, moves) in space.answers.items() for move in moves],
        "quirks": [list(quirk) for quirk in space.quirks.items()],
        "changed": changed,
    }


def _words(state: Any, depth: int = 2) -> str:
    """The same on every run: no address, and the members of a set in order."""
    if isinstance(state, (set, frozenset)):
        return f"{{{', '.join(sorted(_words(part, depth) for part in state))}}}"
    if isinstance(state, tuple) and not set(map(type, state)) <= {int}:
        parts = [_words(part, depth) for part in state[:12]] + ["..."] * (len(state) > 12)
        return f"({', '.join(parts)})"[:160]
    text = repr(state)
    if " at 0x" in text:
        held = _fields(state).values() if depth else ()
        text = f"{type(state).__name__}({', '.join(_words(part, depth - 1) for part in held)})"
    return text[:160]

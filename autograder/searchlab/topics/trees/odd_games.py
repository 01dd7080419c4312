"""Small games made long, wide or awkward, and the driver that calls a search on one."""

from __future__ import annotations

import itertools
from typing import TYPE_CHECKING, Any

from searchlab.games.tree import LETTERS, OPPONENT, GameGraph, GameTree, Spot
from searchlab.harness.drivers import Ask
from searchlab.protocols import MAX, Action, IllegalMove
from searchlab.topics.trees.driver import NodeClock

if TYPE_CHECKING:  # A worker starts sooner without it.
    from searchlab.topics.trees.cases import OddCase

DRIVER = f"{__name__}:drive"
# A search that needs more nodes than this, beyond its clock, is stopped, and gives this answer.
MOST_NODES, STOPPED = 20_000, "stopped by the grader"
MANY_CALLS = 12
# The estimate during a delay. It is bad for the mover, so that nobody stands pat.
_GLOOM = 40

_serials = itertools.count(1)


class Move:
    """An action that can be hashed and compared with `==`, and no more."""

    __slots__ = ("_letter",)

    def __init__(self, letter: str) -> None:
        self._letter = letter

    def __repr__(self) -> str:
        return f"<move {self._letter}>"

    def __copy__(self) -> Move:
        return self

    def __deepcopy__(self, memo: object) -> Move:
        return self


_MOVES = [Move(letter) for letter in LETTERS]


class OddGame(GameTree):
    """Another game, changed in these ways.

    `delay` puts that many forced, noisy moves before each end. `decoys` puts that many copies of
    each choice's first move before its other moves, and as many after; the actions are then 1, 2,
    3 and so on. With `opaque`, actions cannot be ordered. Every state starts with `prefix`.
    """

    def __init__(
        self,
        game: GameTree,
        delay: int = 0,
        decoys: int = 0,
        opaque: bool = False,
        prefix: str = "",
    ) -> None:
        self._original, self._delay, self._decoys, self._prefix = game, delay, decoys, prefix
        self._labels = list(range(1, 2 * decoys + 27)) if decoys else _MOVES if opaque else LETTERS
        self._places = {label: place for place, label in enumerate(self._labels)}
        self._noisy: set[tuple[str, int]] = set()
        self.spots = {}
        self._copy(game.start(), "")

    def _copy(self, state: str, suffix: str) -> str:
        name, spot = self._prefix + state + suffix, self._original.spots[state]
        if name in self.spots:
            return name
        if not spot.moves:
            self._end_late(name, spot)
            return name
        own = self.spots[name] = Spot(spot.player, spot.value)
        picks = [(place, suffix) for place in range(len(spot.moves))]
        decoys = self._decoys if len(picks) > 1 else 0
        if decoys:
            copies = [(0, f"{suffix}#{number}") for number in range(2 * decoys)]
            picks = copies[:decoys] + picks[1:] + copies[decoys:]
        own.moves = tuple(self._copy(spot.moves[place], mark) for place, mark in picks)
        if spot.chances:
            first = spot.chances[0] / (2 * decoys or 1)
            own.chances = tuple(spot.chances[place] if place else first for place, _ in picks)
        if spot.noisy:
            self._noisy |= {
                (name, at) for at, (p, _) in enumerate(picks) if LETTERS[p] in spot.noisy
            }
        return name

    def _end_late(self, name: str, end: Spot) -> None:
        here, player = name, end.player
        for ply in range(1, self._delay + 1):
            following = f"{name}+{ply}"
            self.spots[here] = Spot(player, -_GLOOM if player == MAX else _GLOOM, (following,))
            self._noisy.add((here, 0))
            here, player = following, OPPONENT[player]
        self.spots[here] = Spot(player, end.value)

    def actions(self, state: str) -> list[Any]:
        return list(self._labels[: len(self.spots[state].moves)])

    def _index(self, state: str, action: Action) -> int:
        place = self._places.get(action)
        if place is None or place >= len(self.spots[state].moves):
            raise IllegalMove(f"{action!r} is not a legal move at node {state!r}")
        return place

    def is_noisy(self, state: str, action: Action) -> bool:
        return (state, self._index(state, action)) in self._noisy


def set_up(case: OddCase, prefix: str = "") -> tuple[OddGame, str]:
    """The game, and the state of the call that is judged."""
    first = case.get("first", MAX)
    small = GameGraph(case["graph"], first) if "graph" in case else GameTree(case["tree"], first)
    game = OddGame(small, case.get("delay", 0), case.get("decoys", 0), "opaque" in case, prefix)
    state = game.start()
    for move in case.get("after", ""):
        state = game.succ(state, move)
    return game, state


def label(action: Action) -> Action:
    """An action as plain data."""
    return action._letter if type(action) is Move else action


class _Stopped(BaseException):
    pass


class CountedGame:
    """The game as a search is given it: its nodes are counted, and run the clock down."""

    def __init__(self, game: OddGame, case: OddCase) -> None:
        self._game, self._case = game, case
        self.start, self.player, self.is_end = game.start, game.player, game.is_end
        self.succ, self.probability = game.succ, game.probability

    def _spend(self) -> None:
        self._clock._spend()
        if self._clock._spent > MOST_NODES + self._case.get("clock", 0):
            raise _Stopped

    def actions(self, state: str) -> list[Action]:
        self._spend()
        return self._game.actions(state)

    def utility(self, state: str) -> float:
        self._spend()
        return self._game.utility(state)

    def _evaluate(self, state: str) -> float:
        self._spend()
        return self._game.evaluate(state)

    def _opposite(self, state: str) -> float:
        return -self._evaluate(state)

    def __deepcopy__(self, memo: object) -> CountedGame:
        return self

    def _call(self, search: Any, state: str, evaluate: Any = None, deeper: int = 0) -> Any:
        case, evaluate = self._case, evaluate or self._evaluate
        self._clock = NodeClock(case.get("clock", 0))
        given: list[Any] = [case["depth"] + deeper, evaluate] if "depth" in case else []
        given += [evaluate, self._clock] * ("clock" in case)
        given += [self._game.is_noisy] * ("quiescence" in case)
        given += [self._game.hint] * ("hints" in case)
        return search(self, state, *given, *case.get("bounds", ()))


def drive(search: Any, case: OddCase, ask: Ask) -> Any:
    # No two cases share a state, so that each fails or passes alone.
    prefix, earlier = f"game {next(_serials)}: ", case.get("earlier")
    rules, state = set_up(case, prefix)
    game = CountedGame(rules, case)
    try:
        if earlier in ("game", "games"):
            other = CountedGame(set_up(case, prefix)[0], case)
            for spot in other._game.spots.values():
                spot.value = -spot.value
            places = [*rules.spots[state].moves, state] * MANY_CALLS
            for place in places[:MANY_CALLS] if earlier == "games" else [state]:
                other._call(search, place)
        elif earlier:
            evaluate = game._opposite if earlier == "evaluator" else None
            deeper = {"shallower": -1, "deeper": 1}.get(earlier, 0)
            game._call(search, game.start(), evaluate, deeper)
        returned = game._call(search, state)
    except _Stopped:
        return STOPPED
    return tuple(map(label, returned)) if isinstance(returned, (tuple, list)) else returned

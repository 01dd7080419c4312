"""Choosers of moves that can also say what the student's code thought."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from searchlab.kit.duel import best_rated, move_of
from searchlab.protocols import Action, State


class Thought(NamedTuple):
    move: Action
    # For MAX, as the student's code gave it.
    value: Any = None
    positions: int | None = None


@dataclass
class Mind:
    """Serves as a `Duel`'s `choose`. `worth` rates, for MAX, the position that a move leads to."""

    decide: Callable[[State], Thought]
    worth: Callable[[State], Any]
    # Where the figures of `worth` come from, as in "your `f`, 3 plies ahead".
    source: str

    def __call__(self, state: State) -> Action:
        return self.decide(state).move

    def seeing(self, part: Callable[[State], State]) -> Mind:
        """The same mind, for a game whose states hold the ones that it knows."""
        return Mind(lambda s: self.decide(part(s)), lambda s: self.worth(part(s)), self.source)


class _Counted:
    """Counts the positions that a search makes."""

    def __init__(self, game: Any) -> None:
        self._game, self.positions = game, 0

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        # Kept, so that a search pays for this detour once.
        return vars(self).setdefault(name, getattr(self._game, name))

    def succ(self, state: State, action: Action) -> State:
        self.positions += 1
        return self._game.succ(state, action)


def searching(game: Any, search: Callable[[Any, State, int], Any], source: str) -> Mind:
    """`search(game, state, plies already played)` gives `(value, action)`."""

    def think(state: State, played: int) -> Thought:
        counted = _Counted(game)
        decision = search(counted, state, played)
        return Thought(move_of(decision), decision[0], counted.positions)

    return Mind(lambda state: think(state, 0), lambda state: think(state, 1).value, source)


def rating(game: Any, rate: Callable[[State], float], source: str = "") -> Mind:
    """Plays to the position that an evaluation likes best."""
    choose = best_rated(game, rate)

    def worth(state: State) -> Any:
        return game.utility(state) if game.is_end(state) else rate(state)

    return Mind(lambda state: Thought(choose(state)), worth, source or named(rate))


def named(function: Any) -> str:
    return f"your `{getattr(function, '__name__', 'function')}`"

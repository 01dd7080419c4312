"""What a search may ask of a game or a problem. Any object with these methods will do."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, Protocol, TypeAlias

# States can be hashed and compared with ==. Nothing else is promised: `<` may not work.
State: TypeAlias = Any
Action: TypeAlias = Any
Player: TypeAlias = str

MAX: Final = "MAX"
MIN: Final = "MIN"
CHANCE: Final = "CHANCE"


class IllegalMove(ValueError):
    """An action was played in a state that does not allow it."""


class Game(Protocol):
    """A two-player, zero-sum game of perfect information."""

    def start(self) -> State:
        """The state before the first move."""

    def player(self, state: State, /) -> Player:
        """Whose turn it is: MAX, MIN or, in a game of chance, CHANCE."""

    def actions(self, state: State, /) -> Sequence[Action]:
        """The legal moves. A finished game has none."""

    def succ(self, state: State, action: Action, /) -> State:
        """The state after the move. `state` itself does not change."""

    def is_end(self, state: State, /) -> bool:
        """Whether the game is over."""

    def utility(self, state: State, /) -> float:
        """What a finished game is worth to MAX, whoever moved last."""


class ChanceGame(Game, Protocol):
    """A game in which some turns belong to the dice."""

    def probability(self, state: State, action: Action, /) -> float:
        """How likely this outcome is, where the player is CHANCE."""


class Problem(Protocol):
    """A search for a path from a start state to a goal."""

    def start(self) -> State:
        """Where the search begins."""

    def is_goal(self, state: State, /) -> bool:
        """Whether a path may end here."""

    def successors(self, state: State, /) -> Sequence[tuple[Action, State, float]]:
        """Each (action, next state, cost). One call is one expansion."""

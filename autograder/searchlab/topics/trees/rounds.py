"""A game in which several agents move in turn, and depth counts whole rounds."""

from __future__ import annotations

from typing import Any

from searchlab.games.tree import GameTree
from searchlab.harness.drivers import Ask
from searchlab.protocols import Action, Player, State
from searchlab.topics.trees import driver

DRIVER = f"{__name__}:drive"


class OutOfTurn(Exception):
    """A move was made for an agent whose turn it is not."""


class Rounds:
    """Agent 0 is MAX, and each of the others is MIN. An adapter is given this as its game.

    To a search that takes no depth, it is a game that ends at the horizon.
    """

    def __init__(self, game: Any, evaluate: Any, case: dict[str, Any], memory: Any) -> None:
        self._game, self._evaluate, self._plies = game, evaluate, case["depth"]
        self._hides_horizon = not case["takes_depth"]
        self.agents: int = case["agents"]
        self.rounds = self._plies // self.agents
        # It is shared by the calls of one case, so that an adapter can keep one agent for them.
        self.memory: dict[str, Any] = memory

    def ply(self, state: State) -> int:
        return len(_name(state))

    def is_over(self, state: State) -> bool:
        return bool(self._game.is_end(state))

    def is_won(self, state: State) -> bool:
        """Of a finished game. It must not give the score away, so it goes by the moves alone."""
        return sum(_name(state).encode()) % 2 == 0

    def score(self, state: State) -> Any:
        """A finished game's utility, and any other's estimate."""
        return self._game.utility(state) if self.is_over(state) else self._evaluate(state)

    def player(self, state: State) -> Player:
        player: Player = self._game.player(state)
        return player

    def actions(self, state: State) -> list[Action]:
        return list(self._game.actions(state))

    def succ(self, state: State, action: Action) -> State:
        child: State = self._game.succ(state, action)
        return child

    def is_end(self, state: State) -> bool:
        return self.is_over(state) or (self._hides_horizon and self.ply(state) >= self._plies)

    def utility(self, state: State) -> Any:
        return self.score(state) if self.is_end(state) else self._game.utility(state)

    def __deepcopy__(self, memo: object) -> Rounds:
        return self


def _name(state: Any) -> str:
    name: str = getattr(state, "_name", state)
    return name


def drive(search: Any, payload: dict[str, Any], ask: Ask) -> Any:
    memory: dict[str, Any] = {}

    def in_rounds(game: Any, state: State, depth: int, evaluate: Any) -> Any:
        given = (depth, evaluate) if payload["takes_depth"] else ()
        return search(Rounds(game, evaluate, payload, memory), state, *given)

    if "before" in payload:
        earlier = GameTree(payload["before"])
        in_rounds(earlier, earlier.start(), payload["depth"], earlier.evaluate)
    return driver.drive(in_rounds, payload, ask)

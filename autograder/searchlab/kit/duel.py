"""A game of turns between the person at the keyboard and the student's code."""

from __future__ import annotations

import random
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from searchlab.kit.own_code import CodeFailed, prompt
from searchlab.protocols import CHANCE, MAX, MIN, Action, Player, State
from searchlab.text import show

MOST_MOVES_LISTED = 16


@dataclass
class Duel:
    game: Any
    choose: Callable[[State], Action]
    rules: str
    sides: tuple[str, str] = ("X", "O")
    draw: Callable[[State], str] = str
    spell: Callable[[Action], str] = str
    # Whether moves are picked from a list by number, because they are awkward to type.
    numbered: bool = False
    # For a game that need not end. MIN wins by lasting this many plies.
    most_plies: int | None = None

    def play(self, second: bool) -> None:
        game, state, plies = self.game, self.game.start(), 0
        person: Player = MIN if second else MAX
        print(f"{self.rules}\nYou are {self.sides[second]}. Type q to quit.")
        while not game.is_end(state) and plies != self.most_plies:
            player, actions = game.player(state), list(game.actions(state))
            if not actions:
                raise CodeFailed("The game is not over, but `actions` offers no move.")
            if player == CHANCE:
                odds = [game.probability(state, action) for action in actions]
                [action] = random.choices(actions, odds)
                print(f"The roll is {action}.")
            elif player == person:
                self._show(state)
                action = self._ask(actions)
            else:
                action = self.choose(state)
                if action not in actions:
                    self._show(state)
                    raise CodeFailed(f"Your code chose {show(action)}, which is not a legal move.")
                print(f"Your code plays {self.spell(action)}.")
            state, plies = game.succ(state, action), plies + 1
        self._show(state)
        utility = game.utility(state) if game.is_end(state) else -1
        won = (utility > 0) == (person == MAX)
        print("It is a draw." if utility == 0 else "You win." if won else "Your code wins.")

    def _show(self, state: State) -> None:
        print(f"\n{textwrap.indent(self.draw(state), '    ')}\n")

    def _ask(self, actions: Sequence[Action]) -> Action:
        moves = {self.spell(action).lower(): action for action in actions}
        if self.numbered:
            print("\n".join(f"  {at:>2}  {words}" for at, words in enumerate(moves, 1)))
            moves = {str(at): action for at, action in enumerate(moves.values(), 1)}
        names = " ".join(moves)
        is_long = len(moves) > MOST_MOVES_LISTED

        def read(typed: str) -> Action:
            word = typed.lower()
            # A word may be cut short, as in "r" for "roll".
            fits = (
                [word]
                if word in moves
                else [m for m in moves if m.isalpha() and m.startswith(word)]
            )
            if len(fits) != 1 or not word:
                raise ValueError(f"{show(typed)} is not one of the moves" + f" {names}" * is_long)
            return moves[fits[0]]

        return prompt(f"Your move ({'? lists them' if is_long else names})", read)


def move_of(decision: Any) -> Action:
    """The action of a search's `(value, action)`."""
    if not isinstance(decision, (tuple, list)) or len(decision) != 2:
        raise CodeFailed(f"Your search returned {show(decision)}, not a pair (value, action).")
    return decision[1]


def best_rated(game: Any, rate: Callable[[State], float]) -> Callable[[State], Action]:
    """Plays to the position that an evaluation likes best, and looks no further."""

    def choose(state: State) -> Action:
        def worth(action: Action) -> float:
            after = game.succ(state, action)
            value: float = game.utility(after) if game.is_end(after) else rate(after)
            return value if game.player(state) == MAX else -value

        return max(Shuffled(game).actions(state), key=worth)

    return choose


class Shuffled:
    """Offers a game's moves in a random order, so that ties do not make every game the same."""

    def __init__(self, game: Any) -> None:
        self._game = game

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)

    def actions(self, state: State) -> list[Action]:
        actions = list(self._game.actions(state))
        random.shuffle(actions)
        return actions


class Shortened:
    """A game that is drawn after some plies, for a search that only stops at the end.

    A state is the real one and the plies that are left. A sooner win is worth more.
    """

    def __init__(self, game: Any, state: State, plies: int) -> None:
        self._game, self._start = Shuffled(game), (state, plies)

    def start(self) -> State:
        return self._start

    def player(self, state: State) -> Any:
        return self._game.player(state[0])

    def actions(self, state: State) -> list[Action]:
        return self._game.actions(state[0]) if state[1] else []

    def succ(self, state: State, action: Action) -> State:
        return self._game.succ(state[0], action), state[1] - 1

    def is_end(self, state: State) -> bool:
        return not state[1] or self._game.is_end(state[0])

    def utility(self, state: State) -> Any:
        real, left = state
        return self._game.utility(real) * (1 + left) if self._game.is_end(real) else 0


class Position(NamedTuple):
    own: State
    moves: tuple[Action, ...]


class Followed:
    """The student's game, with the moves so far kept beside each state."""

    def __init__(self, game: Any) -> None:
        self._game = game

    def start(self) -> Position:
        return Position(self._game.start(), ())

    def succ(self, state: Position, action: Action) -> Position:
        return Position(self._game.succ(state.own, action), (*state.moves, action))

    def __getattr__(self, question: str) -> Any:
        """`player`, `actions`, `is_end` and `utility`."""
        return lambda state: getattr(self._game, question)(state.own)

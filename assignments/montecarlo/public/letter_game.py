"""Made-up games of any size. A state is named by the moves that led to it: a, then ab, then aba."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from hashlib import blake2b
from string import ascii_lowercase
from typing import NamedTuple

from searchlab import MAX, MIN, Action, Player
from searchlab.protocols import IllegalMove


@dataclass(frozen=True)
class Place:
    """A state. No two lines of play reach the same one."""

    name: str
    # Keeps the states of one test apart from those of another.
    sitting: int = 0

    def __repr__(self) -> str:
        return f"<{self.name or 'start'}>"


class Spot(NamedTuple):
    """All that a game knows of one state. A finished one has no letters."""

    player: Player
    letters: str
    # Wanders up and down along a line of play, so that some moves are better than others.
    lead: float


@dataclass(frozen=True)
class LetterGame:
    """The same settings always give the same game. Utilities lie between -1 and 1."""

    seed: int = 0
    moves: int = 3
    plies: int = 4
    first: Player = MAX
    # Some states have fewer moves, and some lines end early.
    uneven: bool = False
    # Some moves earn their player another.
    twice: bool = False
    # Every utility is 1, 0 or -1.
    coarse: bool = False
    # The actions are 0, 1, 2... and not "a", "b", "c"...
    numbered: bool = False
    sitting: int = field(default=0, repr=False)
    _spots: dict[str, Spot] = field(default_factory=dict, init=False, repr=False, compare=False)

    def start(self) -> Place:
        return self.parse("")

    def parse(self, text: str) -> Place:
        """The state after moves such as 'ab'."""
        self.spot(text)
        return Place(text, self.sitting)

    def player(self, state: Place) -> Player:
        return self._spot_of(state).player

    def actions(self, state: Place) -> tuple[Action, ...]:
        letters = self._spot_of(state).letters
        return tuple(range(len(letters)) if self.numbered else letters)

    def succ(self, state: Place, action: Action) -> Place:
        actions = self.actions(state)
        if action not in actions:
            raise IllegalMove(f"{action!r} is not a legal move at {state}")
        return Place(state.name + ascii_lowercase[actions.index(action)], self.sitting)

    def is_end(self, state: Place) -> bool:
        return not self._spot_of(state).letters

    def utility(self, state: Place) -> float:
        if not self.is_end(state):
            raise ValueError(f"only a finished game has a utility, and {state} goes on")
        return self.worth(state.name)

    def worth(self, name: str) -> float:
        value = round(math.tanh(self.spot(name).lead), 2) + 0.0
        return (value > 0.1) - (value < -0.1) if self.coarse else value

    def children(self, name: str) -> list[str]:
        return [name + letter for letter in self.spot(name).letters]

    def spot(self, name: str) -> Spot:
        if name not in self._spots:
            self._spots[name] = self._made(name)
        return self._spots[name]

    def _spot_of(self, state: Place) -> Spot:
        if not isinstance(state, Place):
            raise TypeError(f"the game needs one of its states, not a {type(state).__name__}")
        return self.spot(state.name)

    def _made(self, name: str) -> Spot:
        if not name:
            return Spot(self.first, ascii_lowercase[: self.moves], 0.0)
        if len(name) > self.plies or name[-1] not in self.spot(name[:-1]).letters:
            raise IllegalMove(f"{name!r} is not a line of play in this game")
        parent = self.spot(name[:-1])
        dice = blake2b(f"{self.seed}/{name}".encode(), digest_size=4).digest()
        swing, again, ends, fewer = (die / 256 for die in dice)
        other = MIN if parent.player == MAX else MAX
        moves = self.moves - (self.uneven and self.moves > 1 and fewer < 0.3)
        is_over = len(name) == self.plies or (self.uneven and ends < 0.15)
        return Spot(
            parent.player if self.twice and again < 0.4 else other,
            "" if is_over else ascii_lowercase[:moves],
            parent.lead + (2 * swing - 1) / math.sqrt(1 + len(name)),
        )

"""A small backgammon: 8 points, 3 checkers a side and two dice of 3 faces. X is MAX.

Each player numbers the points from their own side, and moves down them. One's point 1 is the
other's point 8. BAR is where a checker waits after being hit, and OFF is where it finishes.
"""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeAlias

from searchlab.protocols import CHANCE, MAX, MIN, Action, IllegalMove, Player

POINTS, CHECKERS, FACES = 8, 3, 3
OFF, BAR = 0, POINTS + 1
# Bearing off starts when all of a player's checkers are on points 1 to HOME.
HOME = 3
ROLLS = tuple(combinations_with_replacement(range(1, FACES + 1), 2))

# Where one player's checkers stand, farthest from home first.
Side: TypeAlias = tuple[int, ...]
# A (from, to) for each die that is used. The empty play is a pass.
Play: TypeAlias = tuple[tuple[int, int], ...]

_SUMMARY = re.compile(
    r"X on ([\d ]+), O on ([\d ]+), ([XO]) to (?:roll|play (\d)-(\d))\s*\Z", re.ASCII
)


class BackgammonBoard(NamedTuple):
    crosses: Side
    noughts: Side
    mover: Player
    # Empty until the mover has rolled.
    dice: tuple[int, ...]

    def __str__(self) -> str:
        """The board with X's numbers on it, then a line that `parse` reads."""
        stacks = [
            "X" * self.crosses.count(point) + "O" * self.noughts.count(BAR - point) or "."
            for point in range(POINTS, 0, -1)
        ]
        rows = [
            " ".join(stack.ljust(CHECKERS)[level] for stack in stacks).rstrip()
            for level in reversed(range(max(map(len, stacks))))
        ]
        rows.append(" ".join(map(str, range(POINTS, 0, -1))))
        for name, place in (("bar", BAR), ("off", OFF)):
            if there := "X" * self.crosses.count(place) + "O" * self.noughts.count(place):
                rows.append(f"{name}: {there}")
        crosses, noughts = (" ".join(map(str, side)) for side in (self.crosses, self.noughts))
        due = "play {}-{}".format(*self.dice) if self.dice else "roll"
        rows.append(f"X on {crosses}, O on {noughts}, {'X' if self.mover == MAX else 'O'} to {due}")
        return "\n".join(rows)


class Backgammon:
    """A turn is two plies: CHANCE picks a roll such as (1, 3), then the mover picks a play.

    Each die moves one checker, and a double is played four times. Two checkers block a point. A
    lone one is hit, and must come back in from the bar before any other of its side moves. A player
    uses as many dice as they can, and the larger if only one. The first to bear off all wins 1.
    """

    def start(self) -> BackgammonBoard:
        side = (POINTS, POINTS, POINTS - 2)
        return BackgammonBoard(side, side, MAX, ())

    def player(self, state: BackgammonBoard) -> Player:
        return state.mover if state.dice else CHANCE

    def actions(self, state: BackgammonBoard) -> tuple[Play | tuple[int, ...], ...]:
        if self.is_end(state):
            return ()
        return tuple(_plays(*_sides(state), state.dice)) if state.dice else ROLLS

    def probability(self, state: BackgammonBoard, action: tuple[int, ...]) -> float:
        if state.dice:
            raise ValueError(f"only a roll has probabilities, and the dice are cast on\n{state}")
        self._check(state, action)
        return len(set(action)) / FACES**2

    def _check(self, state: BackgammonBoard, action: object) -> None:
        if action not in self.actions(state):
            raise IllegalMove(f"{action!r} is not a legal move on\n{state}")

    def succ(self, state: BackgammonBoard, action: Action) -> BackgammonBoard:
        self._check(state, action)
        if not state.dice:
            return state._replace(dice=action)
        own, other = _plays(*_sides(state), state.dice)[action]
        if state.mover == MAX:
            return BackgammonBoard(own, other, MIN, ())
        return BackgammonBoard(other, own, MAX, ())

    def is_end(self, state: BackgammonBoard) -> bool:
        return OFF in (state.crosses[0], state.noughts[0])

    def utility(self, state: BackgammonBoard) -> float:
        if not self.is_end(state):
            raise ValueError(f"only a finished game has a utility, and this one goes on:\n{state}")
        return 1 if state.crosses[0] == OFF else -1

    def parse(self, text: str) -> BackgammonBoard:
        """The state of a printed board, or of its last line: 'X on 4 2 0, O on 9 3 3, X to roll'.

        After a roll, the line ends like 'O to play 1-3'.
        """
        found = _SUMMARY.search(text)
        if not found:
            example = str(self.start()).rpartition("\n")[2]
            raise ValueError(f"a board reads like {example!r}, but got {text!r}")
        crosses, noughts = (_side(list(map(int, found[group].split()))) for group in (1, 2))
        dice = tuple(sorted(int(die) for die in found.groups()[3:] if die))
        if any(len(side) != CHECKERS or side[0] > BAR for side in (crosses, noughts)):
            raise ValueError(
                f"each side has {CHECKERS} checkers, on {OFF} (off) to {BAR} (the bar)"
            )
        if any(OFF < point < BAR and BAR - point in noughts for point in crosses):
            raise ValueError(f"X and O share a point: X's point n is O's point {BAR} - n")
        if crosses[0] == noughts[0] == OFF:
            raise ValueError("only one player can have borne off every checker")
        if dice and dice not in ROLLS:
            raise ValueError(f"a die shows 1 to {FACES}, but got {dice}")
        return BackgammonBoard(crosses, noughts, MAX if found[3] == "X" else MIN, dice)


def _sides(state: BackgammonBoard) -> tuple[Side, Side]:
    """The mover's checkers, then the opponent's."""
    return state[:2] if state.mover == MAX else (state.noughts, state.crosses)


def _side(points: list[int]) -> Side:
    return tuple(sorted(points, reverse=True))


def _moved(side: Side, start: int, end: int) -> Side:
    index = side.index(start)
    return _side([*side[:index], end, *side[index + 1 :]])


def _steps(own: Side, other: Side, die: int) -> list[tuple[tuple[int, int], Side, Side]]:
    """Each way to use one die, with both sides afterwards."""
    steps = []
    for start in [BAR] if own[0] == BAR else dict.fromkeys(point for point in own if point != OFF):
        end = max(OFF, start - die)
        if end == OFF:
            # A die that is too large bears off only the farthest checker.
            if own[0] <= HOME and (start == die or start == own[0]):
                steps.append(((start, end), _moved(own, start, end), other))
        elif (guards := other.count(BAR - end)) < 2:
            after = _moved(other, BAR - end, BAR) if guards else other
            steps.append(((start, end), _moved(own, start, end), after))
    return steps


@lru_cache(maxsize=1 << 14)
def _plays(own: Side, other: Side, dice: tuple[int, ...]) -> dict[Play, tuple[Side, Side]]:
    """One legal play for each position that can result."""
    found: list[tuple[tuple[int, int], Play, Side, Side]] = []
    for order in [dice * 2] if dice[0] == dice[1] else [dice[::-1], dice]:
        layer: list[tuple[Play, Side, Side]] = [((), own, other)]
        pips = 0
        for die in order:
            longer = [
                ((*play, step), mine, theirs)
                for play, movers, others in layer
                for step, mine, theirs in _steps(movers, others, die)
            ]
            if not longer:
                break
            layer, pips = longer, pips + die
        found += [((len(play), pips), play, mine, theirs) for play, mine, theirs in layer]
    most = max(used for used, *_ in found)
    first: dict[tuple[Side, Side], Play] = {}
    for used, play, mine, theirs in found:
        if used == most:
            first.setdefault((mine, theirs), play)
    return {play: sides for sides, play in first.items()}

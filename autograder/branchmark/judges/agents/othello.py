"""Judges Othello agents: single moves, endgames, evaluations and matches."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import Any

from branchmark.judges.agents.othello_players import OPPONENTS, exact_lead
from branchmark.judges.base import Corpus, Judge, Question
from searchlab import MAX, MIN
from searchlab.checks.agents.matches import MatchCheck
from searchlab.checks.agents.othello import EndgameCheck, MoveCheck, RankingCheck
from searchlab.checks.base import Case
from searchlab.match.agents import Rule
from searchlab.match.openings import OPENINGS
from searchlab.match.referee import GAME

ENDGAME_SECONDS = 0.5


def turn(position: str, seconds: float = ENDGAME_SECONDS) -> Case:
    """A case for a `MoveJudge` or an `EndgameJudge`: text that `Othello.parse` reads."""
    return {"game": "Othello", "position": position, "seconds": seconds}


def rankings(*boards: str) -> list[Case]:
    """Cases for a `RankingJudge`, from boards on which Black is clearly ahead.

    Each is compared with itself in swapped colours, with either side to move.
    """
    swapped = str.maketrans("XO", "OX")
    return [
        {"better": f"{board} {side}", "worse": f"{board.translate(swapped)} {side}"}
        for board in boards
        for side in "XO"
    ]


def match(opponent: str, games: int, wins: int = 0, seconds: float | None = None) -> Case:
    """A case for a `MatchJudge`. `MatchCheck` says what no `wins` and no `seconds` mean."""
    openings = random.Random(opponent).sample(OPENINGS, games // 2)
    return {"opponent": opponent, "openings": openings, "wins": wins, "seconds": seconds}


@lru_cache(maxsize=256)
def exact_leads(position: str) -> dict[str, int]:
    state = GAME.parse(position)
    return {move: exact_lead(state, move) for move in GAME.actions(state)}


def _random_endgame(empties: int, generator: random.Random) -> Case:
    while True:
        state = GAME.start()
        while state.empties() > empties and not GAME.is_end(state):
            state = GAME.succ(state, generator.choice(GAME.actions(state)))
        # Only a close game is likely to hang on one move.
        if len(GAME.actions(state)) < 3 or abs(state.discs(MAX) - state.discs(MIN)) >= 20:
            continue
        if sum(lead > 0 for lead in exact_leads(state.text()).values()) == 1:
            return turn(state.text())


def random_endgames(size: int, empties: int) -> Corpus:
    """Positions with three moves or more, of which exactly one wins."""
    return Corpus(f"endgames/{empties}", size, partial(_random_endgame, empties))


@dataclass(frozen=True)
class _Refereed(Judge):
    """The rules are all that its check needs, so it has no key."""

    def key(self, case: Case) -> Any:
        return None

    def questions(self, case: Case) -> Iterable[Question]:
        return ()


@dataclass(frozen=True)
class MoveJudge(_Refereed):
    @property
    def check(self) -> MoveCheck:
        return MoveCheck(self.function)

    def probes(self) -> Sequence[Case]:
        return [turn("")]


@dataclass(frozen=True)
class RankingJudge(_Refereed):
    # Boards, as for `rankings`, that tell the mistakes apart.
    telling: tuple[str, ...] = ()

    @property
    def check(self) -> RankingCheck:
        return RankingCheck(self.function)

    def probes(self) -> Sequence[Case]:
        return rankings(*self.telling)


@dataclass(frozen=True)
class MatchJudge(_Refereed):
    """For a match against an opponent that students have too."""

    @property
    def check(self) -> MatchCheck:
        return MatchCheck(self.function)

    def probes(self) -> Sequence[Case]:
        return [match("random", games=0, seconds=ENDGAME_SECONDS)]


class LadderCheck(MatchCheck):
    def opponents(self) -> Mapping[str, Rule]:
        return OPPONENTS


@dataclass(frozen=True)
class LadderJudge(MatchJudge):
    """For a match against any of the staff's opponents, in the hidden suite."""

    @property
    def check(self) -> LadderCheck:
        return LadderCheck(self.function)


# In each, every known mistake has one clear favourite, so ties cannot hide its name.
_TELLING_ENDGAMES = (
    ".OOXXXXO/.OOOOOOO/XOOOOOOO/XOOOXOXO/XXOOXOXO/XOXOXOXO/.OOXXXOO/.OOOXXXO X",
    "XO.XXXO./OXOOXXX./OOXXOXOO/OOXOOXOO/OXOXXXOO/OXOXOXOO/OOXOOXO./OOOOOOOO O",
    ".XXXXXXX/OXOOX.XX/OXO.OXXX/OXOXXOOX/OOXOXXOX/OOXOOXOX/XOXXOOOX/.OXOOOOO O",
    ".OOOOOOO/OOOOOOO./OOOOXOO./OOOXXOOX/OOOOOXOX/.XOOOXXX/XXXXXXXX/XXXXXXXX X",
    "XXOOO.../OXXOOXXX/OOXXXOXX/OXOOXXXX/OOXOOXXO/OXOXXXXX/OXXOOXX./OXXXXXXX O",
    "OOOOOOOO/XXXXXOOO/XXOXOXXO/XXXXXXXO/XXXOXXXO/.OOXOXXO/OO.XOOOO/.OOOOOO. X",
    "OO.OOXX./O.OOOOXO/OO.XOXOX/OXXXOXXX/.XXOOXXX/XXOOOXXX/XXXXOOXX/XXXXXXXX X",
    "OOOOOOO./XOOO.OOX/XXOOOOOX/XOXXOXOX/XXOXXXOX/XXXXXXXX/.XOOX.XX/X.OOOOOX O",
)


@dataclass(frozen=True)
class EndgameJudge(Judge):
    @property
    def check(self) -> EndgameCheck:
        return EndgameCheck(self.function)

    def key(self, case: Case) -> Any:
        return SimpleNamespace(leads=partial(exact_leads, case["position"]))

    def questions(self, case: Case) -> Iterable[Question]:
        return [("leads", ())]

    def probes(self) -> Sequence[Case]:
        return list(map(turn, _TELLING_ENDGAMES))

"""Judges Othello agents: single moves, endgames, evaluations and matches."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import Any

from branchmark.judging.base import Corpus, Judge
from branchmark.topics.othello.opponents import OPPONENTS, exact_lead
from branchmark.topics.othello.root_slips import name_root_slip
from searchlab import MAX, MIN
from searchlab.checking.naming import Evidence
from searchlab.topics.othello.agents import Rule
from searchlab.topics.othello.cases import MatchCase, RankingCase, TurnCase
from searchlab.topics.othello.check import EndgameCheck, MoveCheck, RankingCheck
from searchlab.topics.othello.match_check import MatchCheck
from searchlab.topics.othello.openings import OPENINGS
from searchlab.topics.othello.referee import GAME

ENDGAME_SECONDS = 0.5


def turn(position: str, seconds: float = ENDGAME_SECONDS) -> TurnCase:
    """A case for a `MoveJudge` or an `EndgameJudge`: text that `Othello.parse` reads."""
    return {"game": "Othello", "position": position, "seconds": seconds}


def read_turn(text: str, model: TurnCase) -> TurnCase:
    GAME.parse(text)
    return turn(text, model["seconds"])


def rankings(*boards: str, times: int = 1) -> list[RankingCase]:
    """Cases for a `RankingJudge`, from boards on which Black is clearly ahead.

    Each is compared with itself in swapped colours, with either side to move, `times` over.
    """
    swapped = str.maketrans("XO", "OX")
    cases: list[RankingCase] = [
        {"better": f"{board} {side}", "worse": f"{board.translate(swapped)} {side}"}
        for board in boards
        for side in "XO"
    ]
    return cases if times == 1 else [case | {"times": times} for case in cases]


def match(opponent: str, games: int, wins: int = 0, seconds: float | None = None) -> MatchCase:
    """A case for a `MatchJudge`."""
    openings = random.Random(opponent).sample(OPENINGS, games // 2)
    return {"opponent": opponent, "openings": openings, "wins": wins, "seconds": seconds}


@lru_cache(maxsize=256)
def exact_leads(position: str) -> dict[str, int]:
    state = GAME.parse(position)
    return {move: exact_lead(state, move) for move in GAME.actions(state)}


def _random_endgame(empties: int, generator: random.Random) -> TurnCase:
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


class MoveJudge(Judge):
    id = "MoveJudge"
    checked_by = MoveCheck
    form = "board"
    read_case = staticmethod(read_turn)

    def probes(self) -> Sequence[TurnCase]:
        return [turn("")]


@dataclass(frozen=True)
class RankingJudge(Judge):
    id = "RankingJudge"
    checked_by = RankingCheck
    # Boards, as for `rankings`, that tell the mistakes apart.
    telling: tuple[str, ...] = ()

    def probes(self) -> Sequence[RankingCase]:
        return rankings(*self.telling)


class MatchJudge(Judge):
    """For a match against an opponent that students have too."""

    id = "MatchJudge"
    checked_by = MatchCheck

    def probes(self) -> Sequence[MatchCase]:
        return [match("random", games=0, seconds=ENDGAME_SECONDS)]


class LadderCheck(MatchCheck):
    def opponents(self) -> Mapping[str, Rule]:
        return OPPONENTS


class LadderJudge(MatchJudge):
    """For a match against any of the staff's opponents, in the hidden suite."""

    id = "LadderJudge"
    checked_by = LadderCheck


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


class EndgameJudge(Judge):
    id = "EndgameJudge"
    checked_by = EndgameCheck
    form = "board"
    read_case = staticmethod(read_turn)

    def key(self, case: TurnCase) -> Any:
        return SimpleNamespace(leads=partial(exact_leads, case["position"]))

    def probes(self) -> Sequence[TurnCase]:
        return list(map(turn, _TELLING_ENDGAMES))

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        return name_root_slip(evidence, self.probes(), exact_leads)

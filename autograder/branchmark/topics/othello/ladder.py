"""A ladder of opponents, for a suite to climb."""

from __future__ import annotations

from collections.abc import Sequence

from branchmark.suite.grader import Grader
from branchmark.topics.othello.judges import (
    LadderJudge,
)
from searchlab.checking.base import ANSWER
from searchlab.topics.othello.cases import MatchCase
from searchlab.topics.othello.match_check import figures_of


class Ladder:
    """Matches against ever stronger opponents. Winning one earns it and every rung below.

    They are played from the top down, so an unlucky game against a weak opponent costs a strong
    agent nothing.
    """

    def __init__(self, judge: LadderJudge, matches: Sequence[MatchCase]) -> None:
        self._judge = judge
        self._rungs = {case["opponent"]: [case] for case in matches}

    def height(self, grader: Grader) -> int:
        """How many rungs the agent has earned."""
        for height, cases in reversed(list(enumerate(self._rungs.values(), 1))):
            if ANSWER not in grader.measure(self._judge, cases).failures:
                return height
        return 0

    def check(self, grader: Grader, opponent: str) -> None:
        """Fails the test unless the agent has earned this opponent's rung."""
        names, height = list(self._rungs), self.height(grader)
        if height <= names.index(opponent):
            grader.check(self._judge, self._rungs[opponent])
        beaten = names[height - 1]
        grader.check(self._judge, self._rungs[beaten])
        totals = grader.measure(self._judge, self._rungs[beaten]).totals
        also = "" if beaten == opponent else ", which earns every rung below too"
        grader.remark(f"It won {totals['wins']:g} of {totals['games']:g} against `{beaten}`{also}.")

    def lead(self, grader: Grader, opponent: str) -> float:
        """The agent's average lead in discs. An agent that cannot play has -64."""
        tally = grader.measure(self._judge, self._rungs[opponent])
        failure = tally.failures.get(ANSWER)
        totals = figures_of(failure.run) if failure else tally.totals
        return round(totals["lead"] / totals["games"], 1) if totals["games"] else -64

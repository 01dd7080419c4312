"""Checks an Othello agent by a match, which stops as soon as its result is certain."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import cycle, product
from typing import Any

from searchlab.checking.base import ANSWER, UNNAMED, Check, Finding, Findings
from searchlab.checking.feedback import wrap
from searchlab.harness.runs import BEFORE_ANY_CASE, Run, Runner
from searchlab.protocols import MAX, MIN, Player
from searchlab.text import count
from searchlab.topics.othello.agents import RULES, EvaluatingAgent, Rule, RuleAgent, StudentAgent
from searchlab.topics.othello.cases import MatchCase
from searchlab.topics.othello.catalogue import CATALOGUE
from searchlab.topics.othello.referee import Agent, Record, draw_board, play_as

_GAMES_SHOWN = 14


def games_of(run: Run) -> list[tuple[Player, Record]]:
    """Each game of a match's run, with the student's colour in it."""
    return list(zip(cycle((MAX, MIN)), map(Record.read, run.value or ())))


def wins_in(run: Run) -> int:
    return sum(record.lead_of(player) > 0 for player, record in games_of(run))


def figures_of(run: Run) -> Mapping[str, float]:
    leads = [record.lead_of(player) for player, record in games_of(run)]
    return {"games": len(leads), "wins": wins_in(run), "lead": sum(leads)}


class MatchCheck(Check):
    scene = f"{__package__}.scene:OthelloScene"

    catalogue = CATALOGUE

    def opponents(self) -> Mapping[str, Rule]:
        return RULES

    def is_timed(self, case: MatchCase) -> bool:
        return case["seconds"] is not None

    def run(self, student: Runner, case: MatchCase) -> Run:
        agent: Agent = EvaluatingAgent(student, self.function)
        if case["seconds"] is not None:
            agent = StudentAgent(student, case["seconds"], self.function)
        opponent = RuleAgent(self.opponents()[case["opponent"]])
        run, wins, left = Run([]), 0, 2 * len(case["openings"])
        for opening, player in product(case["openings"], (MAX, MIN)):
            record = play_as(player, agent, opponent, opening, case["opponent"])
            fault = record.forfeit.fault if record.forfeit else None
            # There is then no agent to play, so a list of forfeits would only hide the cause.
            if fault and fault.cause in BEFORE_ANY_CASE:
                return Run(fault=fault)
            run.value.append(record)
            wins, left = wins + (record.lead_of(player) > 0), left - 1
            is_open = wins < case["wins"] <= wins + left if case["wins"] else not record.forfeit
            if not is_open:
                break
        return run

    def compare(self, case: MatchCase, run: Run, key: Any) -> Findings:
        forfeits = [record.forfeit for _, record in games_of(run) if record.forfeit]
        if wins_in(run) >= case["wins"] and (case["wins"] or not forfeits):
            return {}
        problem = f"`{self.function}` forfeited a game against `{case['opponent']}`."
        if case["wins"]:
            problem = (
                f"`{self.function}` needed to win {case['wins']} of {2 * len(case['openings'])}"
                f" games against `{case['opponent']}`. It had won {wins_in(run)} of"
                f" {len(run.value)} when that became impossible."
            )
        # A mistake is named only if it alone lost the match.
        slugs = {forfeit.mistake for forfeit in forfeits}
        other_losses = len(run.value) - wins_in(run) - len(forfeits) if case["wins"] else 0
        alone = len(slugs) == 1 and not other_losses
        return {ANSWER: Finding(problem, mistake=(slugs.pop() if alone else None) or UNNAMED)}

    def credit(self, case: MatchCase, run: Run, key: Any, aspect: str) -> float:
        """By the games won beyond half. On a clock that would depend on the machine."""
        needed = case["wins"] / max(1, 2 * len(case["openings"]))
        if self.is_timed(case) or needed <= 0.5:
            return 0.0
        return (wins_in(run) / len(run.value) - 0.5) / (needed - 0.5)

    def draw(self, case: MatchCase, run: Run, key: Any) -> str:
        games = games_of(run)
        lines = [
            f"  Game {number}: {record.outcome(player)}"
            for number, (player, record) in enumerate(games[:_GAMES_SHOWN], 1)
        ]
        if len(games) > _GAMES_SHOWN:
            lines.append(f"  ... and {count(len(games) - _GAMES_SHOWN, 'more game')}")
        for number, (_, record) in enumerate(games, 1):
            if record.forfeit:
                reason = wrap(f"Game {number} was forfeited here. {record.forfeit.reason}")
                return "\n".join([*lines, "", reason, "", draw_board(record.forfeit.position)])
        leads = [record.lead_of(player) for player, record in games]
        if leads and min(leads) < 0:
            worst = leads.index(min(leads))
            lines += [
                "",
                f"Game {worst + 1} was the worst. `Othello().parse` reads any start of it:",
            ]
            lines.append(f"  {games[worst][1].transcript}")
        return "\n".join(lines)

    def behaviour(self, case: MatchCase, run: Run) -> Any:
        return None

    def measure(self, case: MatchCase, run: Run) -> Mapping[str, float]:
        return figures_of(run)

"""Playgrounds: a search tree that grows an iteration at a time, and positions of Connect Four."""

from __future__ import annotations

from typing import Any

from montecarlo_checks.cases import SearchCase, label, search
from montecarlo_checks.drawing import draw_tree
from montecarlo_checks.minds import player, searcher
from montecarlo_checks.search_check import UctCheck
from montecarlo_checks.verdicts import verdict_on

from searchlab import games
from searchlab.checking.base import ANSWER, Finding
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Runner
from searchlab.kit.own_code import OwnCode
from searchlab.lab.activities import Playground, Trial, within
from searchlab.lab.minds import Mind
from searchlab.lab.positions import PositionPlayground
from searchlab.text import figure, listing, show

# For each setting: its first value, its least and its most.
_SETTINGS: dict[str, tuple[float, float, float]] = {
    "iterations": (30, 2, 300),
    "exploration": (1.4, 0, 100),
    "moves": (3, 1, 6),
    "plies": (5, 1, 10),
    "seed": (1, 0, 10**6),
    "rng": (0, 0, 10**6),
}


def read_search(text: str) -> SearchCase:
    """From lines such as `iterations = 30`."""
    settings: dict[str, Any] = {name: first for name, (first, _, _) in _SETTINGS.items()}
    for line in filter(str.strip, text.splitlines()):
        name, _, value = (part.strip() for part in line.partition("="))
        if name not in _SETTINGS:
            raise ValueError(f"Each line must set one of {listing(list(_SETTINGS), 'or')}.")
        first, least, most = _SETTINGS[name]
        try:
            number = type(first)(value)
        except ValueError:
            kind = "a whole number" if type(first) is int else "a number"
            raise ValueError(f"{name} must be {kind}, as in {name} = {first}") from None
        settings[name] = within(number, least, most, name)
    return search(**settings)


class GrowingTree(Playground):
    title, functions = "The growing tree", ("uct_search",)
    about = "Step through your search's iterations. Try an exploration of 0, and then of 10."
    example = "\n".join(f"{name} = {first}" for name, (first, _, _) in _SETTINGS.items())

    def run(self, student: Runner, function: str, problem: Any) -> Trial:
        case, check = read_search(problem), UctCheck(function)
        run = check.run(student, case)
        verdict, finding = verdict_on(case, run), check.failures(case, run, None).get(ANSWER)
        history = verdict.account.history() if verdict.account else []
        steps, pictures = [], ["No iterations yet. Means are for MAX."]
        for earlier, account in zip(history, history[1:]):
            last = earlier.ledger.line(account.end)[-1]
            result = figure(verdict.task.game.worth(account.end))
            steps.append(f"a playout from {label(last)} gives {result}")
            pictures.append(draw_tree(account.ledger, marked=last))
        if verdict.objection:
            steps.append("a choice that UCB1 does not allow")
            pictures.append(draw_tree(history[-1].ledger, verdict.objection))
        summary = f"It returns {show(run.value)}. UCB1 allows every choice that it made."
        if finding:
            summary = finding.problem + f" The first wrong step: {finding.why}" * bool(finding.why)
        snippet = check.snippet(Failure(case, run, Finding("")), None)
        python = snippet.source(self.kit.assignment, function)
        return Trial(run, summary, bool(finding), steps=steps, drawing=pictures, python=python)


class ConnectFourPositions(PositionPlayground):
    title, functions = "Connect Four", ("connect_four_move", "uct_search")
    examples = {"X can win in three": "3344", "O must block": "17171", "The start": ""}

    @staticmethod
    def game() -> Any:
        return games.ConnectFour()

    @classmethod
    def mind(cls, name: str, own: OwnCode, depth: int) -> Mind:
        return player(own) if name == "connect_four_move" else searcher(cls.game(), own)


ACTIVITIES = [GrowingTree, ConnectFourPositions]

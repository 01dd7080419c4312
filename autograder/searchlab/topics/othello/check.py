"""Checks an Othello agent, and its evaluation function, on single positions."""

from __future__ import annotations

from typing import Any, Protocol

from searchlab.checking.base import ANSWER, UNNAMED, Check, Finding, Findings
from searchlab.games.othello import COLOURS
from searchlab.harness.runs import Cause, Run, Runner
from searchlab.text import count, figure, listing
from searchlab.topics.othello.agents import StudentAgent, evaluation_call, evaluation_problem
from searchlab.topics.othello.cases import RankingCase, TurnCase
from searchlab.topics.othello.referee import GAME, TIMEOUT, Offence, draw_board, legal_move

# Long enough for most searches that ignore the clock to finish, and be told so.
_PATIENCE = 2.0


class MoveCheck(Check):
    """The move must be legal and in time."""

    def run(self, student: Runner, case: TurnCase) -> Run:
        agent = StudentAgent(student, case["seconds"], self.function, _PATIENCE)
        try:
            agent.begin("", fresh=False)
            move = legal_move(agent, GAME.parse(case["position"]))
        except Offence as offence:
            value = {"offence": offence.kind, "reason": offence.reason, "mistake": offence.mistake}
            return Run(value, offence.fault, printed=agent.printed)
        return Run({"move": move}, printed=agent.printed)

    def compare(self, case: TurnCase, run: Run, key: Any) -> Findings:
        if "move" in run.value:
            return {}
        late = run.value["offence"] == TIMEOUT
        problem = "overran its clock" if late else "did not return a legal move"
        text = f"`{self.function}` {problem}. {run.value['reason']}"
        return {ANSWER: Finding(text, mistake=run.value["mistake"] or UNNAMED)}

    def draw(self, case: TurnCase, run: Run, key: Any) -> str:
        clock = f"The clock allows {count(case['seconds'], 'second')}."
        if run.fault and run.fault.cause is Cause.SLOW:
            clock += " Does your search read `clock.remaining()` as it goes?"
        return f"{draw_board(case['position'])}\n\n{clock}"

    def behaviour(self, case: TurnCase, run: Run) -> Any:
        return None

    def is_timed(self, case: TurnCase) -> bool:
        return True


class EndgameKey(Protocol):
    def leads(self) -> dict[str, int]:
        """For each legal move, the mover's final lead in discs under perfect play."""


def _result(lead: int) -> str:
    return f"wins by {lead}" if lead > 0 else f"loses by {-lead}" if lead else "draws"


class EndgameCheck(MoveCheck):
    """The move must also win if any does, and otherwise draw if any does."""

    def compare(self, case: TurnCase, run: Run, key: EndgameKey) -> Findings:
        if found := super().compare(case, run, key):
            return found
        move, leads = run.value["move"], key.leads()
        outcomes = {option: (lead > 0) - (lead < 0) for option, lead in leads.items()}
        best = [option for option in leads if outcomes[option] == max(outcomes.values())]
        if move in best:
            return {}
        colour = COLOURS[GAME.parse(case["position"]).turn]
        thrown = "win" if leads[best[0]] > 0 else "draw"
        expected = listing([f"{option!r}, which {_result(leads[option])}" for option in best], "or")
        problem = f"`{self.function}` threw away a {thrown} for {colour}."
        return {ANSWER: Finding(problem, expected, f"{move!r}, which {_result(leads[move])}")}

    def draw(self, case: TurnCase, run: Run, key: EndgameKey) -> str:
        empties = count(GAME.parse(case["position"]).empties(), "empty square")
        lines = [f"{super().draw(case, run, key)} With {empties} and perfect play:", ""]
        for move, lead in key.leads().items():
            yours = "  <- yours" if run.value and run.value.get("move") == move else ""
            lines.append(f"  {move} {_result(lead)}{yours}")
        return "\n".join(lines)

    def behaviour(self, case: TurnCase, run: Run) -> Any:
        return run.value.get("move")


class RankingCheck(Check):

    def run(self, student: Runner, case: RankingCase) -> Run:
        states = [GAME.parse(case["better"]), GAME.parse(case["worse"])]
        return student.run(evaluation_call(self.function, states))

    def compare(self, case: RankingCase, run: Run, key: Any) -> Findings:
        if problem := evaluation_problem(run.value, 2):
            return {ANSWER: Finding(f"`{self.function}` {problem}", mistake=UNNAMED)}
        better, worse = run.value
        if better > worse:
            return {}
        problem = f"`{self.function}` does not see that A is better for Black (X) than B is."
        got = f"{figure(better)} for A, and {figure(worse)} for B"
        return {ANSWER: Finding(problem, "a higher value for A than for B", got)}

    def draw(self, case: RankingCase, run: Run, key: Any) -> str:
        return f"A = {draw_board(case['better'])}\n\nB = {draw_board(case['worse'])}"

    def behaviour(self, case: RankingCase, run: Run) -> Any:
        if evaluation_problem(run.value, 2):
            return None
        return (run.value[0] > run.value[1]) - (run.value[0] < run.value[1])

"""Checks an Othello agent, and its evaluation function, on single positions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Protocol

from searchlab.checking.base import ANSWER, UNNAMED, Check, Finding, Findings, Technique
from searchlab.checking.effort import CountedRun, lines_of
from searchlab.checking.naming import Evidence
from searchlab.games.othello import COLOURS
from searchlab.harness.runs import Cause, Run, Runner
from searchlab.protocols import MAX, MIN
from searchlab.text import count, figure, listing
from searchlab.topics.othello.agents import StudentAgent, evaluation_call, evaluation_problem
from searchlab.topics.othello.cases import RankingCase, TurnCase
from searchlab.topics.othello.catalogue import CATALOGUE
from searchlab.topics.othello.counting_driver import ENOUGH_LINES
from searchlab.topics.othello.naming import name_view
from searchlab.topics.othello.referee import GAME, TIMEOUT, Offence, draw_board, legal_move

# Long enough for most searches that ignore the clock to finish, and be told so.
_PATIENCE = 2.0
# Picking a move by chance, by a table or by the discs that it flips takes no more lines for each.
_LINES_TO_PICK = 6
# The referee proves these. To choose the moves that their samples do is no sign of them.
_OFFENCES = (
    "none_for_a_pass",
    "returns_value_and_move",
    "ignores_the_clock",
    "clock_read_too_rarely",
)


class MoveCheck(Check):
    """The move must be legal and in time."""

    catalogue = CATALOGUE
    scene = f"{__package__}.scene:OthelloScene"

    def run(self, student: Runner, case: TurnCase) -> Run:
        agent = StudentAgent(student, case["seconds"], self.function, _PATIENCE)
        agent.counts_lines = True
        try:
            agent.begin("", fresh=False)
            move = legal_move(agent, GAME.parse(case["position"]))
        except Offence as offence:
            value = {"offence": offence.kind, "reason": offence.reason, "mistake": offence.mistake}
            fault = offence.fault
        else:
            value, fault = {"move": move}, None
        return CountedRun(value, fault, [], agent.printed, int(min(agent.lines, ENOUGH_LINES)))

    def compare(self, case: TurnCase, run: Run, key: Any) -> Findings:
        if "move" in run.value:
            return {}
        late = run.value["offence"] == TIMEOUT
        problem = "overran its clock" if late else "did not return a legal move"
        text = f"`{self.function}` {problem}. {run.value['reason']}"
        return {ANSWER: Finding(text, mistake=run.value["mistake"] or UNNAMED)}

    def technique(self, case: TurnCase, run: Run, key: Any, found: Findings) -> Technique | None:
        moves = len(GAME.actions(GAME.parse(case["position"])))
        if moves < 2:
            return None
        is_picked = lines_of(run) <= _LINES_TO_PICK * (moves + 1)
        return Technique.GUESSED if is_picked else Technique.SHOWN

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

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        if evidence.finding.mistake or evidence.run.fault:
            return [evidence.finding.mistake]
        return [slug] if (slug := evidence.lookalike()) else evidence.modelled()

    def confirms(self, evidence: Evidence, slug: str) -> bool:
        return slug not in _OFFENCES

    def draw(self, case: TurnCase, run: Run, key: EndgameKey) -> str:
        empties = count(GAME.parse(case["position"]).empties(), "empty square")
        lines = [f"{super().draw(case, run, key)} With {empties} and perfect play:", ""]
        for move, lead in key.leads().items():
            chosen = "  <- chosen" if run.value and run.value.get("move") == move else ""
            lines.append(f"  {move} {_result(lead)}{chosen}")
        return "\n".join(lines)

    def behaviour(self, case: TurnCase, run: Run) -> Any:
        return run.value.get("move")


class _Wavering(Run):
    """The same two positions came out in both orders."""


class RankingCheck(Check):
    scene = f"{__package__}.scene:OthelloScene"
    catalogue = CATALOGUE

    def run(self, student: Runner, case: RankingCase) -> Run:
        states = [GAME.parse(case["better"]), GAME.parse(case["worse"])]
        times = case.get("times", 1)
        run = student.run(evaluation_call(self.function, states * times))
        if times > 1 and not evaluation_problem(run.value, 2 * times):
            pairs = list(zip(run.value[::2], run.value[1::2]))
            run.value = list(next((pair for pair in pairs if pair[0] <= pair[1]), pairs[0]))
            if len({better > worse for better, worse in pairs}) > 1:
                return _Wavering(run.value, printed=run.printed)
        elif times > 1 and type(run.value) is list:
            run.value = [value for value in run.value if evaluation_problem([value], 1)][:1] * 2
        return run

    def compare(self, case: RankingCase, run: Run, key: Any) -> Findings:
        if problem := evaluation_problem(run.value, 2):
            return {ANSWER: Finding(f"`{self.function}` {problem}", mistake=UNNAMED)}
        better, worse = run.value
        if better > worse:
            return {}
        problem = f"`{self.function}` does not see that A is better for Black (X) than B is."
        got = f"{figure(better)} for A, and {figure(worse)} for B"
        slug = UNNAMED if isinstance(run, _Wavering) else None
        return {ANSWER: Finding(problem, "a higher value for A than for B", got, mistake=slug)}

    def technique(self, case: RankingCase, run: Run, key: Any, found: Findings) -> Technique | None:
        """The technique is to look beyond the count of discs."""
        order, better = self.behaviour(case, run), GAME.parse(case["better"])
        if not order or isinstance(run, _Wavering):
            return None if order is None else Technique.GUESSED
        has_more = better.discs(MAX) > better.discs(MIN)
        if has_more != (order > 0):
            return Technique.SHOWN
        return None if has_more else Technique.ABSENT

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        if evidence.finding.mistake or evidence.run.fault:
            return [evidence.finding.mistake]
        return [evidence.lookalike() or name_view(evidence)]

    def draw(self, case: RankingCase, run: Run, key: Any) -> str:
        return f"A = {draw_board(case['better'])}\n\nB = {draw_board(case['worse'])}"

    def behaviour(self, case: RankingCase, run: Run) -> Any:
        if evaluation_problem(run.value, 2):
            return None
        return (run.value[0] > run.value[1]) - (run.value[0] < run.value[1])

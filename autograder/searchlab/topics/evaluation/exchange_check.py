"""Checks a quiescence search in chess."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from searchlab.checking.base import ANSWER, Findings, Technique, close, is_number
from searchlab.checking.decisions import PositionKey, compare_decision
from searchlab.checking.naming import Evidence, can_be_matched
from searchlab.checking.second_calls import SecondCallCheck
from searchlab.games.chess_game import Chess, ChessPosition, read_fen
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner
from searchlab.text import figure
from searchlab.topics.evaluation.cases import ExchangeCase
from searchlab.topics.evaluation.catalogue import CATALOGUE
from searchlab.topics.evaluation.check import SWAYED
from searchlab.topics.evaluation.drawing import draw_position
from searchlab.topics.evaluation.naming.exchanges import name_answer, takes_free_pawns


class RecordedChess(Chess):
    """`recorded` maps a FEN to its utility, or to the FEN after each capture. The rest is chess."""

    def __init__(self, recorded: dict[str, Any]) -> None:
        super().__init__()
        self._recorded = {read_fen(fen): entry for fen, entry in recorded.items()}

    def captures(self, state: ChessPosition) -> list[str]:
        entry = self._recorded.get(state)
        if entry is None:
            return super().captures(state)
        return list(entry) if isinstance(entry, dict) else []

    def succ(self, state: ChessPosition, action: str) -> ChessPosition:
        if state in self._recorded and action in self.captures(state):
            return read_fen(self._recorded[state][action])
        return super().succ(state, action)

    def is_end(self, state: ChessPosition) -> bool:
        entry = self._recorded.get(state)
        return super().is_end(state) if entry is None else not isinstance(entry, dict)

    def utility(self, state: ChessPosition) -> float:
        entry = self._recorded.get(state)
        return entry if isinstance(entry, int) else super().utility(state)


def set_up(case: ExchangeCase) -> tuple[Chess, ChessPosition, Any]:
    def evaluate(state: ChessPosition) -> float:
        return float(sum(case["worth"][piece] for piece in state.pieces().values()))

    return RecordedChess(case.get("recorded", {})), read_fen(case["position"]), evaluate


def drive(search: Any, case: ExchangeCase, ask: Ask) -> Any:
    return search(*set_up(case))


def _claimed(run: Run) -> float | None:
    """The value in what was returned, even if it came alone or second."""
    parts = run.value if isinstance(run.value, (tuple, list)) else [run.value]
    return next(filter(is_number, parts), None)


def _tell_worth(case: ExchangeCase) -> str:
    return ", ".join(f"{piece} {figure(case['worth'][piece])}" for piece in "PNBRQ")


class ExchangeCheck(SecondCallCheck):
    """Among a key's moves, None stands for stopping."""

    swayed_mistake = SWAYED
    catalogue = CATALOGUE

    def tell_call(self, case: ExchangeCase) -> str:
        return f"{self.function} on {case['position']!r}, counting {_tell_worth(case)}"

    def run_once(self, student: Runner, case: ExchangeCase) -> Run:
        return student.run(Call(self.function, case, f"{__name__}:drive", fresh=True))

    def compare(self, case: ExchangeCase, run: Run, key: PositionKey) -> Findings:
        finding = compare_decision(self.function, run.value, key.value(), key.moves())
        return {ANSWER: finding._replace(step=0)} if finding else {}

    def credit(self, case: ExchangeCase, run: Run, key: PositionKey, aspect: str) -> float:
        """For the right value with a wrong move, or in a wrong form."""
        value = _claimed(run)
        return 0.6 if value is not None and close(value, key.value()) else 0.0

    def technique(
        self, case: ExchangeCase, run: Run, key: PositionKey, found: Findings
    ) -> Technique | None:
        """Only where a capture beats stopping can a search be told from none."""
        value, moves = _claimed(run), key.moves()
        if value is None or not moves or close(moves[None], key.value()):
            return None
        return Technique.GUESSED if close(value, moves[None]) else Technique.SHOWN

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        if evidence.finding.mistake or not can_be_matched(evidence.run):
            return [evidence.finding.mistake]
        if slug := name_answer(evidence):
            return [slug]
        return evidence.modelled() or [evidence.lookalike()]

    def confirms(self, evidence: Evidence, slug: str) -> bool:
        """A search that is wrong for one player can look like any of these on the other's turn."""
        if slug in ("never_captures", "one_capture_only", "captures_are_forced"):
            return takes_free_pawns(evidence) == [slug != "never_captures"] * 2
        return True

    def draw(self, case: ExchangeCase, run: Run, key: PositionKey) -> str:
        lines = [draw_position("Chess", case["position"]), ""]
        lines.append(f"Here `evaluate` counts {_tell_worth(case)}. With best play from then on:")
        lines += [f"  {move or 'stop':<5} {figure(to):>5}" for move, to in key.moves().items()]
        return "\n".join(lines if key.moves() else [*lines[:2], "The game is over."])

    def behaviour(self, case: ExchangeCase, run: Run) -> Any:
        """The value alone, since ties between moves may be broken in any way."""
        return run.value[:1] if isinstance(run.value, (tuple, list)) else run.value

"""Judges for evaluation functions, and for quiescence in chess."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeAlias

from branchmark.judging.base import Judge, extended
from branchmark.judging.examples import GameModelJudge
from branchmark.topics.evaluation.models.features import name_features
from branchmark.topics.evaluation.models.quiescence import name_quiescence
from branchmark.topics.evaluation.models.robots import name_robots
from branchmark.topics.evaluation.models.values import name_values
from branchmark.topics.evaluation.models.windows import name_windows
from searchlab import MAX, Game, State
from searchlab.checking.naming import Evidence
from searchlab.checking.second_calls import BEFORE
from searchlab.games.chess_game import Chess
from searchlab.topics.evaluation.cases import BatchCase, ExchangeCase
from searchlab.topics.evaluation.check import (
    BoundCheck,
    PairCheck,
    ValueCheck,
    WeightedValueCheck,
    WinnerCheck,
)
from searchlab.topics.evaluation.driver import drive
from searchlab.topics.evaluation.exchange_check import ExchangeCheck, set_up
from searchlab.topics.evaluation.robots_check import RobotsCheck

# Positions of Connect Four: the columns played, and who wins with perfect play.
Solved: TypeAlias = tuple[tuple[str, str], ...]


def batch(game: str, positions: Iterable[Any], **more: Any) -> BatchCase:
    """A case for the judges of evaluations."""
    return extended(BatchCase(game=game, positions=list(positions)), more)


def pairs(game: str, claim: str, both: Iterable[Sequence[Any]], **more: Any) -> BatchCase:
    """A case for a `PairJudge`. `claim` is 'equal', 'opposite' or 'closer'."""
    return batch(game, [position for pair in both for position in pair], claim=claim, **more)


def swap_colours(fen: str) -> str:
    """The chess position seen from the other side, without castling or en passant."""
    placement, turn, *_ = fen.split()
    return f"{'/'.join(placement.swapcase().split('/')[::-1])} {'b' if turn == 'w' else 'w'} - -"


def wander(game: Game, state: State, generator: random.Random, plies: int) -> Iterator[State]:
    """The states of a random game, until it ends or has taken this many plies."""
    while plies and (actions := game.actions(state)):
        state, plies = game.succ(state, generator.choice(actions)), plies - 1
        yield state


@dataclass(frozen=True)
class ValueJudge(Judge):
    """The function must give each position the value that `evaluate` does."""

    id = "ValueJudge"
    checked_by = ValueCheck

    evaluate: Callable[..., float]
    # An earlier question's answer, which takes no weights. Handing it in here lacks the technique.
    lesser: Callable[..., float] | None = None

    @property
    def check(self) -> ValueCheck:
        return (WeightedValueCheck if self.lesser else ValueCheck)(self.function)

    def key(self, case: BatchCase) -> Any:
        plain = batch(case["game"], case["positions"])
        return SimpleNamespace(
            values=cache(lambda: drive(self.evaluate, case, lambda *_: None)),
            lesser_values=lambda: drive(self.lesser, plain, lambda *_: None) if self.lesser else [],
        )

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        name = name_features if "weights" in evidence.case else name_values
        return name(evidence, lambda case: drive(self.evaluate, case, lambda *_: None))

    def smaller(self, case: BatchCase) -> Iterable[BatchCase]:
        if BEFORE in case:
            return
        positions, weights = case["positions"], case.get("weights", {})
        if half := len(positions) // 2:
            yield from (case | {"positions": part} for part in (positions[:half], positions[half:]))
        elif sum(map(bool, weights.values())) > 1:
            yield from (case | {"weights": dict.fromkeys(weights, 0) | {n: 1}} for n in weights)
        elif case["game"] == "Chess":
            yield from (case | {"positions": [fen]} for fen in _fewer_pieces(positions[0]))


def _fewer_pieces(fen: str) -> Iterator[str]:
    """The legal positions that have one piece less."""
    game = Chess()
    board = game.parse(fen).board()
    for square in sorted(board.piece_map()):
        simpler = board.copy()
        simpler.remove_piece_at(square)
        simpler.castling_rights, simpler.ep_square = 0, None
        if simpler.is_valid():
            yield game.parse(simpler.fen()).fen()


class PairJudge(Judge):
    """Judges what any sensible evaluation must say of two related positions."""

    id = "PairJudge"
    checked_by = PairCheck

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        return name_windows(evidence)


class BoundJudge(Judge):
    """No estimate may outrank a finished game."""

    id = "BoundJudge"
    checked_by = BoundCheck


def read_solved(path: Path) -> tuple[Solved, Solved]:
    """A file's positions as a public quarter and the rest, both even in winners and in turns."""
    lines = [line.partition(" ") for line in path.read_text(encoding="utf-8").splitlines()[1:]]
    solved = [(columns, winner) for columns, _, winner in lines]
    solved.sort(key=lambda entry: (entry[1], len(entry[0]) % 2))
    return tuple(solved[::4]), tuple(entry for n, entry in enumerate(solved) if n % 4)


@dataclass(frozen=True)
class WinnerJudge(Judge):
    """Agreement with solved Connect Four positions."""

    id = "WinnerJudge"
    checked_by = WinnerCheck

    solved: Solved

    def case(self, needed: int) -> BatchCase:
        return batch("ConnectFour", [columns for columns, _ in self.solved], needed=needed)

    def key(self, case: BatchCase) -> Any:
        signs = {columns: 1 if winner == "X" else -1 for columns, winner in self.solved}
        return SimpleNamespace(winners=lambda: [signs[columns] for columns in case["positions"]])

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        return name_windows(evidence)


class RobotsJudge(GameModelJudge):
    """The game of the two robots, whose mistakes have names."""

    # Stored results know it by this name.
    id = "GameModelJudge"
    checked_by = RobotsCheck

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        return name_robots(evidence)


def exchange(position: str, values: Sequence[float] = (1, 3, 3, 5, 9), **more: Any) -> ExchangeCase:
    """A case for an `ExchangeJudge`. `values` are those of P, N, B, R and Q."""
    worth = dict(zip("PNBRQK", [*values, 0]))
    worth |= {piece.lower(): -value for piece, value in worth.items()}
    return extended(ExchangeCase(position=position, worth=worth), more)


def read_exchange(text: str, model: ExchangeCase) -> ExchangeCase:
    return {"position": Chess().parse(text).fen(), "worth": model["worth"]}


class ExchangeJudge(Judge):
    """The value, and any best choice among the captures and stopping."""

    id = "ExchangeJudge"
    checked_by = ExchangeCheck
    form = "board"
    read_case = staticmethod(read_exchange)

    def key(self, case: ExchangeCase) -> Any:
        game, root, evaluate = set_up(case)

        @cache
        def choices(state: State) -> dict[Any, float]:
            if game.is_end(state):
                return {}
            captures = {move: value(game.succ(state, move)) for move in game.captures(state)}
            return {None: evaluate(state), **captures}

        def value(state: State) -> float:
            best = max if game.player(state) == MAX else min
            return best(choices(state).values()) if choices(state) else game.utility(state)

        return SimpleNamespace(value=lambda: value(root), moves=lambda: choices(root))

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        return name_quiescence(evidence)

    def smaller(self, case: ExchangeCase) -> Iterable[ExchangeCase]:
        if BEFORE in case:
            return ()
        game, state, _ = set_up(case)
        later = [game.succ(state, move).fen() for move in game.captures(state)]
        return (case | {"position": fen} for fen in [*later, *_fewer_pieces(case["position"])])

"""The search through captures."""

from __future__ import annotations

from functools import cache
from typing import Any

from branchmark.topics.evaluation.models.values import material
from searchlab import MAX
from searchlab.checking.base import close, is_number
from searchlab.checking.naming import Evidence
from searchlab.checking.slips import Options, runs_on, slip, slips_behind
from searchlab.games.chess_game import Chess
from searchlab.harness.runs import Run
from searchlab.topics.evaluation.cases import ExchangeCase
from searchlab.topics.evaluation.exchange_check import set_up

# Each `maximises` takes whether White is to move there, and at the root.
_SLIPS = [
    slip("never_captures", depth=0),
    slip("one_capture_only", depth=1),
    *(slip("depth_is_limited", depth=depth) for depth in range(2, 7)),
    slip("captures_are_forced", stops=lambda state, ply: False),
    slip("captures_are_forced", stops=lambda state, ply: ply > 0),
    slip("captures_are_forced", stops=lambda state, ply: state.turn == MAX),
    slip("captures_are_forced", stops=lambda state, ply: state.turn != MAX),
    slip("cannot_stop_in_check", stops=lambda state, ply: not state.board().is_check()),
    slip("first_capture_only", tried=slice(1)),
    slip("first_capture_only", tried=slice(-1, None)),
    slip("mate_is_evaluated", never_ends=True),
    slip("evaluator_ignored", counts_material=True),
    slip("both_players_want_the_same", maximises=lambda is_white, at_root: True),
    slip("both_players_want_the_same", maximises=lambda is_white, at_root: False),
    slip("both_players_want_the_same", maximises=lambda is_white, at_root: at_root),
    slip("negated_without_turning", maximises=lambda is_white, at_root: True, sign=-1),
    slip("value_for_the_mover", for_mover=True),
]
_WORTH = {"P": 1.5, "N": 4, "B": 3.25, "R": 6, "Q": 11, "K": 0}
_PROBES: list[ExchangeCase] = [
    {"position": fen, "worth": _WORTH | {kind.lower(): -worth for kind, worth in _WORTH.items()}}
    for fen in (
        "4k3/8/8/3p4/8/8/8/3QK3 w - -",
        "4k3/8/4p3/3p4/8/8/8/3QK3 w - -",
        "3rk3/7p/8/8/3N4/4P3/8/4K3 b - -",
        "3rk3/7p/8/8/3N4/8/4P3/4K3 b - -",
        "3rk3/7p/8/3p4/8/8/3R3P/3RK3 w - -",
        "4k3/7p/8/2p1r3/3P4/8/7P/K7 w - -",
        "4k3/7p/8/2r1p3/3P4/8/7P/K7 w - -",
        "4k3/7p/4p3/3r4/n7/8/7P/3Q3K w - -",
        "3r2k1/5ppp/8/8/8/8/8/3RK3 w - -",
        "3r3k/3r3p/3r4/3r4/3R4/3R4/3R3P/3R3K w - -",
    )
]


def name_quiescence(evidence: Evidence) -> list[str]:
    game = Chess()

    @cache
    def after_captures(state: Any) -> list[Any]:
        return [game.succ(state, move) for move in game.captures(state)]

    is_end = cache(game.is_end)

    def modelled(options: Options, case: ExchangeCase) -> float:
        _, root, evaluate = set_up(case)
        maximises = options.get("maximises", lambda is_white, at_root: is_white)

        @cache
        def value(state: Any, ply: int) -> float:
            if is_end(state) and "never_ends" not in options:
                return game.utility(state)
            stop: float = material({}, state) if "counts_material" in options else evaluate(state)
            following = [] if ply == options.get("depth") else after_captures(state)
            tried = following[options.get("tried", slice(None))]
            values = [options.get("sign", 1) * value(child, ply + 1) for child in tried]
            values += [stop] * (not values or options.get("stops", lambda *_: True)(state, ply))
            return float((max if maximises(state.turn == MAX, root.turn == MAX) else min)(values))

        return value(root, 0) * (-1 if "for_mover" in options and root.turn != MAX else 1)

    def agrees(options: Options, seen: tuple[ExchangeCase, Run]) -> bool:
        case, run = seen
        claimed = run.value[0] if isinstance(run.value, (tuple, list)) and run.value else None
        return is_number(claimed) and close(claimed, modelled(options, case))

    failed = evidence.case, evidence.run
    if evidence.run.fault or agrees({}, failed):
        return []
    probed = runs_on(evidence.run_on, _PROBES)
    return slips_behind(_SLIPS, agrees, failed, probed) if probed else []

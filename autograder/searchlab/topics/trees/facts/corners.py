"""Finds what triggers a failure: the same game without its one oddity comes out right."""

from __future__ import annotations

from math import isfinite

from searchlab.checking.base import ANSWER, Case, is_number
from searchlab.checking.naming import Evidence
from searchlab.games.tree import rated, turn
from searchlab.protocols import MAX
from searchlab.topics.trees.facts.planting import (
    gives_value,
    has_value,
    pair_of,
    run_alone,
    run_planted,
)
from searchlab.topics.trees.held_tree import hold
from searchlab.topics.trees.odd_games import STOPPED

_AFTER_A_CALL = {
    "game": "cache_outlives_its_game",
    "games": "cache_outlives_its_game",
    "evaluator": "cache_ignores_the_evaluator",
}
# A game that is shorter than this says nothing of a limit on its length.
_LONG = 4


def oddity_fact(evidence: Evidence) -> str | None:
    case, run = evidence.case, evidence.run
    if run.value == STOPPED:
        return None
    if run.fault and "TypeError" in run.fault.message and _is_due_to(evidence, "opaque"):
        is_comparison = "not supported between" in run.fault.message
        return "actions_compared" if is_comparison else None
    if _is_due_to(evidence, "same_hash"):
        return "hash_for_state"
    if not run.fault and _is_due_to(evidence, "numbered"):
        return "zero_taken_for_no_move"
    if _is_due_to(evidence, "before"):
        return "cache_outlives_its_game"
    # Code that breaks ties at random may find a better move on any second try.
    if not case.keys() & {"earlier", "delay", "decoys"} or has_value(run, evidence.key.value()):
        return None
    if _is_due_to(evidence, "earlier"):
        return _AFTER_A_CALL.get(case["earlier"], "earlier_call_sways")
    return None if run.fault else _limit(evidence)


def _is_due_to(evidence: Evidence, oddity: str) -> bool:
    if oddity not in evidence.case:
        return False
    plain = {name: value for name, value in evidence.case.items() if name != oddity}
    return ANSWER not in evidence.check.failures(plain, run_alone(evidence, plain), evidence.key)


def _limit(evidence: Evidence) -> str | None:
    case = evidence.case

    def is_right(smaller: Case) -> bool:
        return has_value(evidence.run_on(smaller), evidence.key.value())

    # Copies of a move change an average, and with it the right answer.
    is_averaged = "random_opponent" in case or "chances" in repr(case)
    if case.get("decoys", 0) > 1 and not is_averaged and is_right({**case, "decoys": 1}):
        return "moves_capped"
    if case.get("delay", 0) < _LONG:
        return None
    # The same player ends the game, and no depth is left to spare.
    short = {**case, "delay": 2 + case["delay"] % 2}
    is_past_the_horizon = "quiescence" in case and case["depth"] <= case["delay"]
    if "depth" in case and not is_past_the_horizon:
        short["depth"] = short["delay"] + 1
    if not is_right(short):
        return None
    if "clock" in case:
        return "stops_deepening_early"
    return "noisy_moves_capped" if is_past_the_horizon else "depth_capped"


def root_fact(evidence: Evidence) -> str | None:
    """For a root with nothing to search, where the same code is right one move earlier."""
    case, run = evidence.case, evidence.run
    if not gives_value(evidence) or "tree" not in case or "delay" in case:
        return None
    first, value = case.get("first", MAX), pair_of(run)[0]
    if not hold(case).game.spots[""].moves:
        is_lost = run.fault or run.value is None or (is_number(value) and not isfinite(value))
        if is_lost and has_value(run_planted(evidence, [3], first), 3):
            return "finished_root_searched"
    elif case.get("depth") == 0 and any(step.subject for step in run.steps):
        root = hold(case).game.spots[""]
        one_earlier = run_planted(evidence, [rated(3, [7, -7])], first, depth=1)
        if not (root.noisy or root.chances) and has_value(one_earlier, 3):
            return "depth_zero_searched"
    return None


def takes_turns_for_granted(evidence: Evidence) -> bool:
    """MAX moves twice running, and the second move is searched as MIN's."""
    return has_value(run_planted(evidence, [turn(MAX, [3, 9]), 1]), 3)

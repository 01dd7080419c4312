"""Names an answer that has the wrong shape."""

from __future__ import annotations

from typing import Any

from searchlab.checking.base import is_number
from searchlab.checking.naming import Evidence
from searchlab.games.tree import chance
from searchlab.harness.plain import Opaque
from searchlab.protocols import CHANCE, MAX
from searchlab.topics.trees.facts.planting import gives_value, has_value, pair_of, run_planted
from searchlab.topics.trees.held_tree import hold
from searchlab.topics.trees.odd_games import STOPPED


def form_fact(evidence: Evidence) -> str | None:
    run, case = evidence.run, evidence.case
    if run.fault or run.value == STOPPED or not gives_value(evidence):
        return None
    if case.keys() & {"position", "decoys", "numbered"}:
        # Where moves are numbers too, it takes another game to tell a value from a move.
        is_bare = is_number(run.value) and run_planted(evidence, [3]).value == 3
        return "value_without_a_move" if is_bare else None
    if run.value is None:
        # A move alone is None too, where there is none to choose.
        return "nothing_returned" if hold(case).choices() else None
    if is_number(run.value):
        # A root with no moves only shows what makes every other game crash.
        is_symptom = not hold(case).choices() and run_planted(evidence, [3]).fault
        return None if is_symptom else "value_without_a_move"
    if _is_move(run.value):
        return "move_without_a_value"
    value, move = pair_of(run)
    if is_number(move) and (_is_move(value) or (value is None and not hold(case).choices())):
        return "pair_reversed"
    if isinstance(value, (tuple, list)) and len(value) == 2:
        return "pair_inside_pair"
    return _wrong_kind_of_move(evidence, move) if is_number(value) and move is not None else None


def _is_move(value: Any) -> bool:
    return isinstance(value, str) and len(value) == 1


def _wrong_kind_of_move(evidence: Evidence, move: Any) -> str | None:
    tree = hold(evidence.case)
    if isinstance(move, Opaque) and "Node" in move.description:
        return "state_for_move"
    if tree.choices():
        if type(move) is not int:
            return None
        picks = [run_planted(evidence, nodes) for nodes in ([5, 9, 7], [5, 7, 6, 9])]
        return "index_for_move" if [pair_of(run)[1] for run in picks] == [1, 3] else None
    # Code that takes the node for a player's turn gives a move too, but that is not its fault.
    if tree.player("") == CHANCE:
        is_dice = tree.game.player(tree.game.start()) == CHANCE
        nodes = chance((0.25, 3), (0.75, 7)) if is_dice else [4, 8]
        run = run_planted(evidence, nodes, evidence.case.get("first", MAX))
        is_shown = has_value(run, 6) and pair_of(run)[1] is not None
    else:
        is_shown = bool(evidence.run.steps) and has_value(evidence.run, evidence.key.values()[""])
        is_shown &= "quiescence" in evidence.case or not any(s.subject for s in evidence.run.steps)
    return "move_where_none_is_chosen" if is_shown else None

"""What a quiescence search's answers show, without a search to compare them with."""

from __future__ import annotations

from searchlab.checking.base import close, is_number
from searchlab.checking.examples import same
from searchlab.checking.naming import Evidence

_WORTH = {"K": 0, "k": 0, "P": 1, "p": -1, "R": 5, "r": -5}
_FREE_PAWNS = (
    ("4k3/8/8/3p4/8/8/8/3RK3 w - -", "d1d5", "4k3/8/8/3R4/8/8/8/4K3 b - -"),
    ("3rk3/8/8/8/3P4/8/8/4K3 b - -", "d8d4", "4k3/8/8/8/3r4/8/8/4K3 w - -"),
)


def name_answer(evidence: Evidence) -> str | None:
    answer, right, moves = evidence.run.value, evidence.key.value(), evidence.key.moves()
    if evidence.run.fault:
        return None
    if answer is None or is_number(answer):
        return "returns_nothing" if answer is None else "returns_value_alone"
    if not isinstance(answer, (tuple, list)) or len(answer) != 2:
        return None
    value, action = answer
    if not is_number(value):
        return "pair_reversed" if is_number(action) else None
    if not close(value, right) or not moves:
        return None
    if action is None:
        return "capture_not_returned"
    if action in list(moves):
        return "action_not_the_best"
    is_on_the_square = type(action) is str and any(m and m[2:4] == action[2:4] for m in moves)
    return "returns_the_reply" if is_on_the_square else None


def takes_free_pawns(evidence: Evidence) -> list[bool]:
    """Whether White does, and whether Black does. The moves are recorded, as a kit needs."""
    takes = []
    for before, move, after in _FREE_PAWNS:
        recorded = {before: {move: after}, after: {}}
        case = {"position": before, "worth": _WORTH, "recorded": recorded}
        takes.append(
            same(evidence.run_on(case).value, (_WORTH["R" if move == "d1d5" else "r"], move))
        )
    return takes

"""Names a quiescence search's answer that has the right value in it."""

from __future__ import annotations

from searchlab.checking.base import close, is_number
from searchlab.checking.naming import Evidence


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

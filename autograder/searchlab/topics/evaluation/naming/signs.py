"""Names a wrong point of view, by the signs that an evaluation gives to lopsided positions."""

from __future__ import annotations

from searchlab.checking.base import close
from searchlab.checking.naming import Evidence
from searchlab.topics.evaluation.cases import BatchCase
from searchlab.topics.evaluation.check import ValueCheck, sign

# Good for X with X to move, and with O to move. Then the same for O. Twice over.
_LOPSIDED = ["414751", "41475", "147415", "1474157", "41473147", "4147314", "14741374", "147413741"]
_BY_SIGNS = {
    (-1, -1, 1, 1): "value_for_min",
    (1, -1, -1, 1): "value_for_the_mover",
    (-1, 1, 1, -1): "value_for_last_mover",
}


def values_on(evidence: Evidence, case: BatchCase) -> list[float]:
    """Empty unless each position gets a number."""
    check = ValueCheck(evidence.check.function)
    return check.numbers(case, evidence.run_on(case, check))


def name_view(evidence: Evidence) -> str | None:
    """For Connect Four, where any weights agree about who leads in these."""
    values = values_on(evidence, {"game": "ConnectFour", "positions": _LOPSIDED})
    signs = tuple(map(sign, values))
    if len(set(values)) < 2 or signs[:4] != signs[4:]:
        return None
    # The third and the seventh are the first and the fifth in exchanged colours.
    is_shifted = close(values[0] + values[2], values[4] + values[6]) and values[0] != values[4]
    if is_shifted and len(set(signs)) == 1:
        return "even_game_not_zero"
    if min(signs) >= 0 and min(values_on(evidence, evidence.case), default=-1) >= 0:
        # Where O's discs are added, or the sign is dropped, O's lead looks as good as X's.
        return "opponent_ignored" if values[0] > values[2] and values[4] > values[6] else None
    return next((slug for own, slug in _BY_SIGNS.items() if own == signs[:4]), None)

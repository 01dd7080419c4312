"""Names a crash by its kind, which Python's message or the game's refusal gives."""

from __future__ import annotations

import re

from searchlab.checking.naming import Evidence
from searchlab.harness.runs import Cause

_NUMBER, _OPERATOR = "'?(int|float)'?", "TypeError: .*(not supported between|unsupported operand)"
_KINDS = {
    "utility_of_unfinished_game": "ValueError: .*only a finished game has a utility",
    "probability_of_a_choice": "ValueError: .*only a chance node has probabilities",
    "not_a_state": (
        "AttributeError: '\\w+' object has no attribute"
        " '_(name|player|is_end|children|hint|noisy|odds)'"
    ),
    "move_of_another_state": "IllegalMove: ('[a-z]'|\\d+) is not a legal move",
    "states_compared": f"{_OPERATOR}.* '\\w*Node' and '\\w*Node'",
    "pair_used_as_number": (
        f"{_OPERATOR}.* ('tuple' and {_NUMBER}|{_NUMBER} and 'tuple')"
        "|TypeError: bad operand type for unary -: 'tuple'"
        "|TypeError: can't multiply sequence by non-int of type 'float'"
    ),
    "number_used_as_pair": (
        f"TypeError: (cannot unpack non-iterable {_NUMBER}|{_NUMBER} object is not subscriptable)"
    ),
    "none_used_as_value": "TypeError: .*NoneType",
    "variable_unset": "UnboundLocalError",
    "call_does_not_fit": (
        "TypeError: .*(missing \\d+ required positional|positional arguments? but \\d+)"
    ),
}
# No game that is written out in so few characters is deep enough to exhaust the stack.
_SMALL = 2000


def crash_fact(evidence: Evidence) -> str | None:
    case, fault = evidence.case, evidence.run.fault
    if not fault:
        return None
    if fault.cause is Cause.RECURSION:
        is_shallow = "tree" in case and len(repr(case)) < _SMALL
        is_shallow &= not case.keys() & {"delay", "decoys", "clock"}
        return "recursion_outruns_the_game" if is_shallow else None
    return next((slug for slug, kind in _KINDS.items() if re.match(kind, fault.message)), None)

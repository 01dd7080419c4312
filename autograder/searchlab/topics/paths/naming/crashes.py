"""Names a crash by its kind, which Python's own message proves."""

from __future__ import annotations

import re

from searchlab.harness.runs import Cause, Run

_ORDER = r"'[<>]=?' not supported between instances of "
# The first that fits is taken.
_KINDS = {
    "not_a_state": r"is not a state of this problem",
    "compares_states": _ORDER + "'Place' and 'Place'",
    "none_used_as_value": r"^(Type|Attribute)Error: .*\bNoneType\b",
    "compares_entries": _ORDER + r"'(\w+)' and '\1'",
    "compares_unlike_things": _ORDER,
    "unhashable_key": r"unhashable type",
    "unpacks_wrongly": r"values to unpack|cannot unpack non-iterable",
    "state_taken_apart": r"'(Ordered)?Place' object (is not (subscr|itera)|has no attribute)",
    "joins_unlike_things": r"can only concatenate|unsupported operand type",
    "missing_entry": r"^KeyError: (<state |\(\d+, \d+\))",
    "name_without_value": r"^(NameError|UnboundLocalError)",
    "no_such_attribute": r"^AttributeError: .* has no attribute",
    "wrong_arguments": r"^TypeError: .*(required positional|positional arguments? but|keyword arg)",
    "method_not_called": r"'(method|function|builtin_function_or_method)' object is not",
    "changed_while_looping": r"changed size during iteration|mutated during iteration",
}


def message_of(run: Run) -> str:
    return run.fault.message if run.fault and run.fault.cause is Cause.EXCEPTION else ""


def kind_of_crash(run: Run) -> str | None:
    message = message_of(run)
    return next((slug for slug, sign in _KINDS.items() if re.search(sign, message)), None)

"""Short words for any value that a student's code may hold. Runs beside that code."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Collection
from itertools import islice
from types import FunctionType
from typing import Any

MAX_ITEMS = 9
MAX_LENGTH = 110

_SERIAL = re.compile(r" #\d+(?=>)")
_BRACKETS: dict[type, str] = {list: "[]", deque: "[]", tuple: "()", set: "{}", frozenset: "{}"}


def is_machinery(value: Any) -> bool:
    """A game, a problem or a function: handed about, but with nothing to show."""
    kind = type(value)
    return callable(value) or any(hasattr(kind, name) for name in ("succ", "successors"))


def brief(value: Any, length: int = MAX_LENGTH) -> str:
    """Like `repr`, but quick and short however large the value is, and it never raises."""
    try:
        text = _brief(value, 3)
    except Exception:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= length else text[: length - 1] + "…"


def _brief(value: Any, room: int) -> str:
    kind: Any = type(value)
    if value is None or kind in (int, float, bool):
        return repr(value)
    if kind is str:
        return repr(value[:MAX_LENGTH])
    if rows := _rows(value):
        if re.search("[a-z]", "".join(rows)):  # With words or headings, it will not fit one line.
            return f"<{kind.__name__}>"
        return "/".join(row.replace(" ", "") for row in rows if not row.replace(" ", "").isdigit())
    if isinstance(value, dict):
        pairs = islice(value.items(), MAX_ITEMS if room else 0)
        return _join(
            "{}", [f"{_brief(k, room - 1)}: {_brief(v, room - 1)}" for k, v in pairs], value
        )
    if kind in _BRACKETS:
        items = islice(value, MAX_ITEMS if room else 0)
        return _join(_BRACKETS[kind], [_brief(item, room - 1) for item in items], value)
    if kind.__repr__ is object.__repr__:
        if hasattr(kind, "__len__"):
            return f"<{kind.__name__} of {len(value)}>"
        return _record(value, room)
    return _SERIAL.sub("", repr(value))


def fields_of(value: Any) -> dict[str, Any]:
    """The attributes of an object of the student's own, or of a frontier."""
    kind: Any = type(value)
    module = kind.__module__
    if module == "builtins" or (module.startswith("searchlab.") and "frontiers" not in module):
        return {}
    slots = {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}
    held = slots | getattr(value, "__dict__", {})
    return {name: item for name, item in held.items() if not is_machinery(item)}


def _record(value: Any, room: int) -> str:
    """A search node shows its fields. One inside another, such as a parent, shows the first."""
    name, fields = type(value).__name__, fields_of(value)
    if not fields or not room:
        return f"<{name}>"
    shown = list(fields.items())[: MAX_ITEMS if room > 1 else 1]
    parts = [f"{key}={_brief(item, min(room - 1, 1))}" for key, item in shown]
    return f"{name}({', '.join(parts + ['…'] * (len(shown) < len(fields)))})"


def _join(brackets: str, parts: list[str], whole: Collection[Any]) -> str:
    more = [f"… {len(whole)} in all"] * (len(parts) < len(whole))
    return brackets[0] + ", ".join(parts + more) + brackets[1]


def _rows(value: Any) -> list[str]:
    """The lines of a state that prints as a board."""
    kind: Any = type(value)
    if not isinstance(kind.__str__, FunctionType):
        return []
    rows = str(value).split("\n")
    return rows if len(rows) > 1 else []


def board_of(
    value: Any, reader: Callable[[Any], list[str] | None] | None = None
) -> list[str] | None:
    """The style and the text of a value that can be drawn as a board. board.js has the styles."""
    try:
        if rows := _rows(value):
            return [getattr(value, "board_style", "text"), "\n".join(rows)]
        return reader(value) if reader else None
    except Exception:
        return None  # It only looked like a board.

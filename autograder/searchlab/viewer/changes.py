"""Notices what one line of a student's code changed. Runs beside that code."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from itertools import islice
from types import FrameType
from typing import Any

from searchlab.viewer.values import brief, fields_of, is_machinery

# A larger collection is not watched, since every line would have to spell it out.
MAX_ENTRIES = 80
# An entry is searched for an action or a cost, so it is cut later than a variable is.
ENTRY_LENGTH = 400
_COLLECTIONS = (dict, list, set, deque)


class Changes:
    def __init__(self) -> None:
        self._variables: dict[FrameType, dict[str, str]] = {}
        # Holding an object keeps its id from passing to another.
        self._entries: dict[int, tuple[Any, dict[tuple[str, str], None]]] = {}

    def since_last_line(self, frame: FrameType) -> tuple[dict[str, str], list[list[str]]]:
        """The variables that are new or differ, and `[holder, key, new, old]` for each entry."""
        held = {name: item for name, item in frame.f_locals.items() if not is_machinery(item)}
        before = self._variables.get(frame, {})
        now = self._variables[frame] = {name: brief(item) for name, item in held.items()}
        shared = {
            name: frame.f_globals[name]
            for name in frame.f_code.co_names
            if isinstance(frame.f_globals.get(name), _COLLECTIONS)
        }
        try:
            stores = [s for name, item in (held | shared).items() for s in self._stores(name, item)]
        except Exception:
            stores = []  # A collection of the student's own may refuse to be read.
        return {name: text for name, text in now.items() if before.get(name) != text}, stores

    def forget(self, frame: FrameType) -> None:
        self._variables.pop(frame, None)

    def _stores(self, name: str, holder: Any, room: int = 2) -> Iterator[list[str]]:
        if isinstance(holder, _COLLECTIONS):
            pairs = holder.items() if isinstance(holder, dict) else ((..., item) for item in holder)
            keyed = [("" if k is ... else brief(k), v) for k, v in islice(pairs, MAX_ENTRIES + 1)]
        elif fields := fields_of(holder):
            keyed = []
            for field, item in fields.items():
                if isinstance(item, _COLLECTIONS) or (room == 2 and hasattr(item, "__len__")):
                    yield from self._stores(f"{name}.{field}", item, room - 1) if room else ()
                else:
                    keyed.append((field, item))
        else:
            return
        if len(keyed) > MAX_ENTRIES:
            return
        entries = dict.fromkeys((key, brief(item, ENTRY_LENGTH)) for key, item in keyed)
        _, before = self._entries.get(id(holder), (holder, entries))
        self._entries[id(holder)] = holder, entries
        old = {key: text for key, text in before if key}
        yield from (
            [name, k, text, old.get(k, "")] for k, text in entries if (k, text) not in before
        )

"""Measures work and storage by counting, so that the result is the same on any machine."""

from __future__ import annotations

import gc
import sys
from array import array
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FunctionType, ModuleType
from typing import Any

# An immutable value up to this long is one key or value, and not a table.
_SHORT = 100


class _Spent(BaseException):
    """`except Exception` does not catch it."""


def lines_run(work: Callable[[], object], allowance: int) -> int:
    """How many lines of Python `work` runs. Once that passes `allowance`, it is stopped."""
    lines = 0

    def trace(frame: object, event: str, argument: object) -> Any:
        nonlocal lines
        if event == "line":
            lines += 1
            if lines > allowance:
                raise _Spent
        return trace

    def beside(other: Any) -> Any:
        """Counts, and passes each event on to a debugger's own function."""

        def both(frame: object, event: str, argument: object) -> Any:
            trace(frame, event, argument)
            following = other(frame, event, argument)
            return trace if following is None and event == "call" else beside(following or other)

        return both

    debugger = sys.gettrace()
    sys.settrace(beside(debugger) if debugger else trace)
    try:
        work()
    except _Spent:
        pass
    finally:
        sys.settrace(debugger)
    return lines


@contextmanager
def untraced() -> Iterator[None]:
    """Hides work from a debugger, to which thousands of like calls would show nothing."""
    debugger = sys.gettrace()
    sys.settrace(None)
    try:
        yield
    finally:
        sys.settrace(debugger)


def entries_held(function: object, most: int) -> int:
    """The entries of the tables that `function`'s own modules keep. It stops once past `most`."""
    total, seen, waiting = 0, set(), [function]
    while waiting and total <= most:
        item = waiting.pop()
        if id(item) not in seen and not _is_library(item):
            seen.add(id(item))
            total += _entries(item)
            waiting += [part for part in _inside(item) if not _is_small(part)]
    return total


def _is_small(item: Any) -> bool:
    if type(item) is tuple:
        return len(item) <= _SHORT and set(map(type, item)) <= {int}
    return type(item) is int and item.bit_length() <= _SHORT


def _inside(item: object) -> list[Any]:
    if isinstance(item, FunctionType):
        stored = [item.__closure__, item.__defaults__, item.__kwdefaults__, vars(item)]
        return [item.__globals__, *stored, *item.__code__.co_consts]
    if isinstance(item, dict) and "__builtins__" in item:
        return [value for name, value in item.items() if not str(name).startswith("__")]
    # This also finds what a function's cache keeps to itself.
    return gc.get_referents(item)


def _entries(item: Any) -> int:
    if isinstance(item, list) and item and isinstance(item[0], list):
        return 0  # A table of several dimensions counts by its rows.
    if isinstance(item, (dict, set, list, deque, array, bytearray)):
        return len(item)
    if isinstance(item, (tuple, frozenset, str, bytes)):
        return len(item) if len(item) > _SHORT else 0
    return item.bit_length() // 4 if type(item) is int else 0


def _is_library(item: object) -> bool:
    if isinstance(item, ModuleType):
        name = item.__name__
    elif isinstance(item, (type, FunctionType)) or hasattr(type(item), "cache_info"):
        name = str(getattr(item, "__module__", ""))
    else:
        return False
    return name.partition(".")[0] in ("searchlab", *sys.stdlib_module_names)

"""Plain data as JSON. Only these shapes cross between the grader and a student's code."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterable
from numbers import Integral, Number
from typing import Any

MAX_ITEMS = 1_000_000
MAX_DEPTH = 60
MAX_INT_BITS = 1000

_TAG = "$"


class Opaque:
    """Stands in for a value that is not plain data. It equals nothing but itself."""

    def __init__(self, description: str) -> None:
        self.description = description

    def __repr__(self) -> str:
        return f"<{self.description}>"


class _TooLarge(Exception):
    pass


def encode(value: Any) -> Any:
    """`value` as JSON data. Subclasses are reduced to their base, and lose their methods."""
    try:
        return _Encoder().one(value, 0)
    except (_TooLarge, OverflowError):
        return {_TAG: "opaque", "of": "a value far too large to be an answer"}


class _Encoder:
    room = MAX_ITEMS

    def each(self, items: Iterable[Any], depth: int) -> list[Any]:
        self.room -= 3  # A collection takes far more of the grader's memory than a number does.
        return [self.one(item, depth + 1) for item in items]

    def one(self, item: Any, depth: int) -> Any:
        kind = type(item)
        if kind is str:
            self.room -= 1 + (len(item) // 8 if item.isascii() else len(item))
        else:
            self.room -= 1
        if self.room < 0 or depth > MAX_DEPTH or (kind is int and item.bit_length() > MAX_INT_BITS):
            raise _TooLarge
        if kind is float and not math.isfinite(item):
            return {_TAG: "float", "of": repr(item)}
        if item is None or kind in (int, float, str, bool):
            return item
        if isinstance(item, (list, deque, range)):
            return self.each(item, depth)
        if isinstance(item, tuple):
            return {_TAG: "tuple", "of": self.each(item, depth)}
        if isinstance(item, (set, frozenset)):
            name = "set" if isinstance(item, set) else "frozenset"
            return {_TAG: name, "of": sorted(self.each(item, depth), key=repr)}
        if isinstance(item, dict):
            if _TAG not in item and all(type(key) is str for key in item):
                return dict(zip(item, self.each(item.values(), depth)))
            return {_TAG: "dict", "of": self.each(map(list, item.items()), depth)}
        if isinstance(item, str):
            return self.one("".join(item), depth)
        if isinstance(item, Integral):
            return self.one(int(item), depth)
        if isinstance(item, Number) and hasattr(item, "__float__"):
            return self.one(float(item), depth)
        described = item.description if kind is Opaque else f"a {kind.__name__} object"
        return {_TAG: "opaque", "of": described[:80]}


_BUILDERS: dict[str, Any] = {"tuple": tuple, "set": set, "frozenset": frozenset, "dict": dict}


def decode(data: Any, depth: int = 0) -> Any:
    """The value that `encode` was given. Raises ValueError for anything `encode` cannot write."""
    kind = type(data)
    if depth > 2 * MAX_DEPTH + 2 or (kind is int and data.bit_length() > MAX_INT_BITS):
        raise ValueError("the value is too large")
    if kind is list:
        return [decode(item, depth + 1) for item in data]
    if kind is not dict:
        return data
    if _TAG not in data:
        return {key: decode(item, depth + 1) for key, item in data.items()}
    try:
        if data[_TAG] == "opaque":
            return Opaque(str(data["of"])[:80])
        if data[_TAG] == "float":
            return float(str(data["of"]))
        return _BUILDERS[data[_TAG]](decode(item, depth + 1) for item in data["of"])
    except (KeyError, TypeError) as error:
        raise ValueError("the value is malformed") from error

"""Looks up what happens to entries and boards. The staff work the tables out, as they do keys."""

from __future__ import annotations

import base64
import json
import zlib
from functools import cache
from typing import Any, NamedTuple

from searchlab.problems.sudoku import Marks
from searchlab.text import listing, show


def pack(table: Any) -> str:
    """A table travels with every call, and one short string costs far less than nested lists."""
    return base64.b64encode(zlib.compress(json.dumps(table).encode())).decode()


@cache
def _unpack(packed: str) -> Any:
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def tell_mark(mark: int | str) -> str:
    if isinstance(mark, int):
        return f"fixed at {mark}"
    return f"open, with {listing(list(mark)) or 'no values'}"


@cache
def _outcomes(packed: str, method: str, digit: int) -> dict[int | str, int | str | None]:
    table = _unpack(packed)
    marks = table["marks"]
    return {m: None if to is None else marks[to] for m, to in zip(marks, table[method][digit])}


def outcome(packed: str, mark: int | str, method: str, digit: Any) -> int | str:
    """The mark after a call.

    `table[method][digit]` has an item for each of `table["marks"]`: the index of the new mark, or
    None for a ValueError. Digit 0 stands for all that is not a digit.
    """
    after = _outcomes(packed, method, int(digit) if digit in range(10) else 0).get(mark)
    if after is None:
        raise ValueError(f"an entry that is {tell_mark(mark)} refuses {method}({show(digit)})")
    return after


class Tables(NamedTuple):
    """Both are packed. For each square, `moves` lists calls, as a square and a method."""

    entries: str
    moves: str

    def replay(self, marks: Marks, square: int, digit: int) -> Marks:
        after = marks.copy()
        for at, method in _unpack(self.moves)[square]:
            after[at] = outcome(self.entries, after[at], method, digit)
        return after

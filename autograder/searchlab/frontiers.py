"""Three collections for the states that a search has reached but not yet expanded.

They differ only in which item `pop` takes. Each has a length, so `while frontier:` works.
"""

from __future__ import annotations

from collections import deque
from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

Item = TypeVar("Item")


class _Line(Generic[Item]):
    def __init__(self) -> None:
        self._items: deque[Item] = deque()

    def push(self, item: Item) -> None:
        self._items.append(item)

    def __len__(self) -> int:
        return len(self._items)


class Stack(_Line[Item]):
    """Last in, first out."""

    def pop(self) -> Item:
        if not self._items:
            raise IndexError("pop from an empty Stack")
        return self._items.pop()


class Queue(_Line[Item]):
    """First in, first out."""

    def pop(self) -> Item:
        if not self._items:
            raise IndexError("pop from an empty Queue")
        return self._items.popleft()


class PriorityQueue(Generic[Item]):
    """Lowest priority out first, and among equals the oldest. Items are never compared.

    An item that is pushed twice is held twice, and comes out twice.
    """

    def __init__(self) -> None:
        self._heap: list[tuple[float | tuple[float, ...], int, Item]] = []
        self._ages = count()

    def push(self, item: Item, priority: float | tuple[float, ...]) -> None:
        heappush(self._heap, (priority, next(self._ages), item))

    def pop(self) -> Item:
        if not self._heap:
            raise IndexError("pop from an empty PriorityQueue")
        return heappop(self._heap)[2]

    def __len__(self) -> int:
        return len(self._heap)

"""Works out what a search of numbered states would find, without being one.

Costs are corrected again and again under a ceiling, in no order, and the ceiling is raised until a
goal lies under it. That is far too wasteful to hand in anywhere as a search.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf
from typing import TypeAlias

# For a state: whether it is a goal, and each (direction, state, cost). Costs are above 0.
Answer: TypeAlias = tuple[bool, Sequence[tuple[str, int, float]]]


class Flood:
    def __init__(
        self,
        answer: Callable[[int], Answer],
        estimate: Callable[[int], float] = lambda number: 0,
        most: float = inf,
    ) -> None:
        self.spent: dict[int, float] = {0: 0}
        self.wet: dict[int, Answer] = {}
        self._estimate, stale, ceiling = estimate, {0}, -inf
        while len(self.wet) < most:
            low = [number for number in stale if self.height(number) <= ceiling]
            if not low:
                ceiling = min(map(self.height, stale), default=inf)
                if ceiling == inf or any(is_goal for is_goal, _ in self.wet.values()):
                    break
            stale.difference_update(low)
            self.wet.update({number: answer(number) for number in sorted(low)})
            offers = [(self.spent[at] + c, to) for at in low for _, to, c in self.wet[at][1]]
            better = {to: c for c, to in sorted(offers)[::-1] if c < self.spent.get(to, inf)}
            self.spent |= better
            stale |= better.keys()
        goals = [number for number, (is_goal, _) in self.wet.items() if is_goal]
        self.goal = min(goals, key=self.spent.__getitem__, default=None)

    def height(self, number: int) -> float:
        return self.spent[number] + self._estimate(number)

    def way_in(self) -> list[tuple[int, str]]:
        """Each state before the goal, with the move that leaves it. Needs a goal."""
        inlets = {
            to: (at, way)
            for at, (_, moves) in self.wet.items()
            for way, to, cost in moves
            if self.spent[at] < self.spent[at] + cost <= self.spent[to]
        }
        links, number = [], self.goal
        while number in inlets:
            links.append(inlets[number])
            number = links[-1][0]
        return links[::-1]

"""The handout's formula as the checks measure by it, and the ways in which it is got wrong."""

from __future__ import annotations

from collections.abc import Iterator
from math import e, log, sqrt
from typing import NamedTuple


class Formula(NamedTuple):
    """Scores a move that has been visited. With no field changed, it is the handout's."""

    averages: bool = True
    # Which count is under the logarithm, and which is under the line.
    above: str = "parent"
    below: str = "own"
    base: float | None = e
    power: float = 0.5
    # Whether the division is under the root.
    divides_first: bool = True
    factor: float = 1.0
    # Takes the place of the `exploration` that was passed.
    constant: float | None = None

    def __call__(self, total: float, own: int, parent: int, exploration: float) -> float:
        counts = {"own": own, "parent": parent}
        top = log(counts[self.above], self.base) if self.base else counts[self.above]
        bottom = counts[self.below]
        bonus = (top / bottom) ** self.power if self.divides_first else top**self.power / bottom
        weight = self.factor * (exploration if self.constant is None else self.constant)
        return float(total / (own if self.averages else 1) + weight * bonus)


def mistaken_formulas(exploration: float) -> Iterator[tuple[str, Formula]]:
    yield "no_exploration", Formula(factor=0)
    yield "exploration_subtracted", Formula(factor=-1)
    yield "total_for_mean", Formula(averages=False)
    yield "wrong_count_in_log", Formula(above="own")
    yield "wrong_count_in_log", Formula(above="own", below="parent")
    yield "bonus_misshapen", Formula(below="parent")
    yield "bonus_misshapen", Formula(base=None)
    yield "bonus_misshapen", Formula(power=1)
    yield "bonus_misshapen", Formula(divides_first=False)
    for base in (2, 10):
        yield "exploration_scaled", Formula(base=base)
    for factor in (sqrt(2), 2, 0.5):
        yield "exploration_scaled", Formula(factor=factor)
    yield "exploration_scaled", Formula(constant=sqrt(exploration))
    for constant in (1, 1.4, 1.41, 1.414, sqrt(2), 2):
        yield "exploration_ignored", Formula(constant=constant)

"""Ledgers kept by mistaken rules. One that allows every choice of a long run names its mistake."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from montecarlo_checks.formulas import Formula, mistaken_formulas
from montecarlo_checks.ledger import Growth, Ledger, Task


class Slip(NamedTuple):
    """With no field changed, the rules are the right ones."""

    # The side that both players take, or 0 for each their own.
    side: int = 0
    # Multiplies each result: always, and by the side of the player where its playout began.
    sign: int = 1
    turns_with_leaf: bool = False
    # MIN takes the lowest of the scores that MAX would give.
    min_takes_lowest: bool = False
    # The score of a move with no visits.
    unvisited: float = inf
    # Lower scores count as this, as when the best so far starts there.
    floor: float = -inf
    # Under the logarithm: "parent", "root", "budget", or "one at the root".
    logged: str = "parent"
    # How many nodes, from the new one up, get a visit and get the result. 0 is all of them.
    visits_reach: int = 0
    results_reach: int = 0


_SLIPS = [
    ("opponent_helps", Slip(side=1)),
    ("both_minimise", Slip(side=-1)),
    ("sign_flipped_twice", Slip(sign=-1)),
    *(("sign_not_flipped", Slip(side=1, sign=s, turns_with_leaf=True)) for s in (1, -1)),
    *(("sign_follows_depth", Slip(sign=s, turns_with_leaf=True)) for s in (1, -1)),
    *(("min_shuns_the_unknown", Slip(min_takes_lowest=True, unvisited=u)) for u in (inf, -inf)),
    *(("unvisited_passed_over", Slip(unvisited=score)) for score in (0, -inf)),
    *(("wrong_count_in_log", Slip(logged=count)) for count in ("root", "budget")),
    ("negative_scores_lost", Slip(floor=0)),
    ("backup_stops_short", Slip(logged="one at the root")),
    *(("backup_stops_short", Slip(visits_reach=n, results_reach=n)) for n in (1, 2)),
    *(("backup_stops_short", Slip(results_reach=n)) for n in (1, 2)),
]


class _Mistaken(Ledger):
    def __init__(self, task: Task, growth: Growth, slip: Slip) -> None:
        super().__init__(task, growth)
        self.slip = slip

    def enter(self, line: list[str], result: float) -> None:
        result *= self.slip.sign * (super().side(line[-1]) if self.slip.turns_with_leaf else 1)
        for name in line[-self.slip.visits_reach :]:
            self.visits[name] = self.visits.get(name, 0) + 1
            self.totals.setdefault(name, 0.0)
        for name in line[-self.slip.results_reach :]:
            self.totals[name] += result

    def side(self, name: str) -> int:
        return self.slip.side or super().side(name)

    def parent_counts(self, name: str) -> Sequence[int]:
        if self.slip.logged == "root":
            return self.iterations, self.iterations + 1
        if self.slip.logged == "budget":
            return [self.task.iterations]
        if self.slip.logged == "one at the root" and name == self.root:
            return [1]
        return super().parent_counts(name)

    def score(self, child: str, parent_count: int) -> float:
        is_min = self.side(child[:-1]) < 0
        if child not in self.visits:
            return inf if self.slip.min_takes_lowest and not is_min else self.slip.unvisited
        if self.slip.min_takes_lowest and is_min:
            counts = self.visits[child], parent_count
            return -Formula()(self.totals[child], *counts, self.task.exploration)
        return max(self.slip.floor, super().score(child, parent_count))


class RootOnly(Ledger):
    def line(self, end: str) -> list[str]:
        return super().line(end)[:2]


def mistaken_ledgers(task: Task, growth: Growth) -> Iterator[tuple[str, Ledger]]:
    for slug, slip in _SLIPS:
        # Otherwise the root's children might never be counted, and every choice would be allowed.
        if max(slip.visits_reach, slip.results_reach) == 0 or growth.beyond == 0:
            yield slug, _Mistaken(task, growth, slip)
    for slug, formula in mistaken_formulas(task.exploration):
        # A bonus that is the same for every move chooses just as no bonus does.
        if "own" in (formula.above, formula.below):
            yield slug, Ledger(task, growth, formula)

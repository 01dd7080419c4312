"""The grader's own count of visits and results, kept from the games that a search finished.

A finished game's name spells the whole line that led to it. So the results alone say which way
each iteration went, however the search stores its tree.
"""

from __future__ import annotations

import copy
from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from letter_game import LetterGame

from montecarlo_checks.formulas import Formula
from searchlab import MAX

_TIE = 1e-9


class Task(NamedTuple):
    """What a search was asked to do."""

    game: LetterGame
    root: str
    iterations: int
    exploration: float


class Growth(NamedTuple):
    """How much of an iteration's line a search keeps counts for."""

    # How many states it counts beyond the first that it has not opened.
    beyond: float = 0
    # If not, the first iteration is spent on the root itself.
    opens_root_first: bool = True


GROWTHS = (Growth(), Growth(0, False), Growth(1, False), Growth(1), Growth(inf))


class Objection(NamedTuple):
    """A step down the tree, to `taken`, where UCB1 asks for one of `allowed`."""

    taken: str
    allowed: list[str]


class Ledger:
    """The counts between two iterations. `after` gives a new ledger, and changes none."""

    def __init__(self, task: Task, growth: Growth, formula: Formula | None = None) -> None:
        self.task, self.growth, self.formula = task, growth, formula or Formula()
        self.game, self.root = task.game, task.root
        self.visits: dict[str, int] = {}
        # For MAX.
        self.totals: dict[str, float] = {}
        self.opened = frozenset([task.root] * growth.opens_root_first)
        self.iterations = 0
        # Indexes `parent_counts`, for the root and for other nodes. None allows any at any time.
        self.counting: tuple[int, int] | None = None

    def countings(self) -> Iterator[Ledger]:
        """This ledger, held to each way of counting N in turn. A root may start with a visit."""
        for counting in ((0, 0), (1, 1), (2, 2), (2, 0)):
            held = copy.copy(self)
            held.counting = counting
            yield held

    def mean(self, name: str) -> float:
        return self.totals[name] / self.visits[name]

    def line(self, end: str) -> list[str]:
        """The states that count a game which finished at `end`, from the root down."""
        depth = len(self.root)
        while depth < len(end) and end[:depth] in self.opened:
            depth += 1
        last = int(min(depth + self.growth.beyond, len(end)))
        return [end[:length] for length in range(len(self.root), last + 1)]

    def after(self, end: str) -> Ledger:
        later, line = copy.copy(self), self.line(end)
        later.visits, later.totals = dict(self.visits), dict(self.totals)
        later.iterations += 1
        later.enter(line, self.game.worth(end))
        unopened = [name for name in line if name not in self.opened]
        later.opened = self.opened.union(unopened if self.growth.beyond == inf else unopened[:1])
        return later

    def enter(self, line: list[str], result: float) -> None:
        for name in line:
            self.visits[name] = self.visits.get(name, 0) + 1
            self.totals[name] = self.totals.get(name, 0.0) + result

    def side(self, name: str) -> int:
        """1 where the player wants high results, and -1 where low."""
        return 1 if self.game.spot(name).player == MAX else -1

    def parent_counts(self, name: str) -> Sequence[int]:
        """The handout's N, then the same without the node's own playout, and with this one."""
        own = self.visits.get(name, 0)
        return own, sum(self.visits.get(child, 0) for child in self.game.children(name)), own + 1

    def score(self, child: str, parent_count: int) -> float:
        if child not in self.visits:
            return inf
        total = self.side(child[:-1]) * self.totals[child]
        return self.formula(total, self.visits[child], parent_count, self.task.exploration)

    def _best(self, name: str) -> Iterator[str]:
        children = self.game.children(name)
        counts = self.parent_counts(name)
        if self.counting:
            counts = [counts[self.counting[name != self.root] % len(counts)]]
        for count in dict.fromkeys(counts):
            scores = [self.score(child, max(1, count)) for child in children]
            enough = max(scores) - _TIE
            yield from (child for child, score in zip(children, scores) if score >= enough)

    def allowed(self, name: str) -> list[str]:
        return sorted(set(self._best(name)))

    def objections(self, end: str) -> Iterator[Objection]:
        """To an iteration that finished at `end`, from the root down."""
        for taken in self.line(end)[1:]:
            if taken[:-1] not in self.opened:
                return  # None of its moves has been visited, so any will do.
            if taken not in self._best(taken[:-1]):
                yield Objection(taken, self.allowed(taken[:-1]))

    def passes_over(self, objection: Objection) -> bool:
        return objection.allowed[0] not in self.visits

    def ends_in_reach(self, name: str) -> Iterator[str]:
        """The finished games that an iteration may come to from here, with no playout."""
        if not (children := self.game.children(name)):
            yield name
        elif name in self.opened:
            for child in self.allowed(name):
                yield from self.ends_in_reach(child)
        elif self.growth.beyond:
            yield from (child for child in children if not self.game.children(child))

"""What one run of a search amounts to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from montecarlo_checks.accounts import (
    Account,
    Read,
    TooManyWays,
    best_account,
    is_whole,
    plain_account,
    reads_in,
)
from montecarlo_checks.cases import SearchCase, game_of
from montecarlo_checks.ledger import GROWTHS, Ledger, Objection, Task
from montecarlo_checks.slips import mistaken_ledgers
from searchlab.checking.base import close, is_number
from searchlab.harness.runs import Run


@dataclass(frozen=True)
class Verdict:
    task: Task
    reads: Sequence[Read]
    # The answer, as far as it can be read: a number, and the child that the action leads to.
    value: float | None
    move: str | None

    @cached_property
    def stray(self) -> Read | None:
        """The first result of a game that did not pass through the root."""
        return next((read for read in self.reads if not read.end.startswith(self.task.root)), None)

    @cached_property
    def account(self) -> Account | None:
        """None where the reads leave so much open that the run has the benefit of the doubt."""
        ledgers = [Ledger(self.task, growth) for growth in GROWTHS]
        if self.stray:
            return Account(ledgers[0])
        try:
            return best_account(ledgers, self.reads, self.is_answered_by)
        except TooManyWays:
            return None

    @cached_property
    def objection(self) -> Objection | None:
        return self.account.objection(self.reads) if self.account and not self.stray else None

    @property
    def searched_rightly(self) -> bool:
        return self.account is None or is_whole(self.account, self.reads)

    def is_answered_by(self, ledger: Ledger) -> bool:
        if self.move is None or self.value is None or self.move not in best_moves(ledger):
            return False
        return close(self.value, ledger.mean(self.move))

    @cached_property
    def slips(self) -> set[str]:
        """The mistakes that would allow every choice of this run."""
        found = set[str]()
        if self.stray or not self.reads:
            return found
        for slug, ledger in mistaken_ledgers(self.task):
            if slug not in found and plain_account(ledger, self.thinned).used == len(self.thinned):
                found.add(slug)
        return found

    @cached_property
    def thinned(self) -> list[Read]:
        """The reads, without repeats if there are too many. Exact until the tree meets an end."""
        reads = list(self.reads)
        if len(reads) <= self.task.iterations:
            return reads
        return reads[:1] + [
            read for last, read in zip(reads, reads[1:]) if read.step > last.step + 1
        ]

    @cached_property
    def share_allowed(self) -> float:
        """Of all its steps down the tree, going on past the wrong ones."""
        if self.account is None or self.stray:
            return 0.0
        ledger, steps, wrong = Ledger(self.task, self.account.ledger.growth), 0, 0
        for read in self.thinned[: self.task.iterations]:
            steps += len(ledger.line(read.end)) - 1
            wrong += len(list(ledger.objections(read.end)))
            ledger = ledger.after(read.end)
        return 1 - wrong / steps if steps else 0.0


def best_moves(ledger: Ledger) -> list[str]:
    """The root's most visited children, and those with the best mean for its player."""
    tried = [child for child in ledger.game.children(ledger.root) if child in ledger.visits]
    if not tried:
        return []
    most = max(ledger.visits[child] for child in tried)
    best = max(map(ledger.mean, tried), key=lambda mean: ledger.side(ledger.root) * mean)
    return [c for c in tried if ledger.visits[c] == most or close(ledger.mean(c), best)]


def pair_in(returned: Any) -> tuple[Any, Any] | None:
    is_pair = type(returned) in (tuple, list) and len(returned) == 2
    return (returned[0], returned[1]) if is_pair else None


def actions_of(task: Task) -> dict[str, Any]:
    """The action that leads to each of the root's children."""
    game = task.game
    return dict(zip(game.children(task.root), game.actions(game.parse(task.root))))


def verdict_on(case: SearchCase, run: Run) -> Verdict:
    task = Task(game_of(case), case["root"], case["iterations"], case["exploration"])
    value, action = pair_in(run.value) or (None, None)
    move = next((child for child, own in actions_of(task).items() if own == action), None)
    return _remembered(
        task, reads_in(run.steps, task.game), value if is_number(value) else None, move
    )


_remembered = lru_cache(maxsize=16)(Verdict)

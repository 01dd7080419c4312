"""What one run of a search amounts to."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from statistics import fmean
from typing import Any

from montecarlo_checks.accounts import (
    Account,
    Read,
    TooManyWays,
    best_account,
    is_whole,
    loose_accounts,
    plain_account,
    reads_in,
)
from montecarlo_checks.cases import SearchCase, game_of
from montecarlo_checks.ledger import GROWTHS, Growth, Ledger, Objection, Task
from montecarlo_checks.slips import RootOnly, mistaken_ledgers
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
            return best_account(ledgers, self.reads, self.is_answered_by, self._counts_like)
        except TooManyWays:
            return None

    @cached_property
    def objection(self) -> Objection | None:
        return self.account.objection(self.reads) if self.account and not self.stray else None

    @property
    def searched_rightly(self) -> bool:
        return self.account is None or is_whole(self.account, self.reads)

    @property
    def is_plausible(self) -> bool:
        """Whether the value could be a mean of the move's results, however often each came up."""
        results = self._results_of_move(self.reads)
        if self.value is None or not results:
            return False
        return close(self.value, min(max(self.value, min(results)), max(results)))

    def _results_of_move(self, reads: Sequence[Read]) -> list[float]:
        ends = (read.end for read in reads if self.move and read.end.startswith(self.move))
        return [self.task.game.worth(end) for end in ends]

    def is_answered_by(self, ledger: Ledger) -> bool:
        if self.move is None or self.value is None or self.move not in best_moves(ledger):
            return False
        return close(self.value, ledger.mean(self.move))

    def _counts_like(self, growth: Growth) -> bool:
        """Whether the value is the mean of the results that this growth counts for the move."""
        is_spent_on_root = not growth.opens_root_first and not growth.beyond
        results = self._results_of_move(self.reads[is_spent_on_root:])
        return self.value is not None and bool(results) and close(self.value, fmean(results))

    def slips(self, among: Container[str] | None = None) -> Iterator[str]:
        """The mistakes that would allow every choice of this run."""
        found = set[str]()
        for growth in GROWTHS if self.reads and not self.stray else ():
            for slug, ledger in mistaken_ledgers(self.task, growth):
                if slug not in found and (among is None or slug in among) and self._obeys(ledger):
                    found.add(slug)
                    yield slug

    @cached_property
    def has_one_slip(self) -> bool:
        return any(self.slips())

    def _obeys(self, ledger: Ledger) -> bool:
        account = plain_account(ledger, self.thinned)
        if account.used == len(self.thinned):
            return True
        # Only once a finished game is near the tree can a stored result have hidden an iteration.
        read = self.thinned[account.used]
        is_near = read.end[:-1] in account.ledger.visits or read.may_be_spare
        is_near = is_near or any(not ledger.game.children(name) for name in account.ledger.visits)
        if len(self.reads) == self.task.iterations or not is_near:
            return False
        with suppress(TooManyWays):
            for held in ledger.countings():
                if any(a.used == len(self.reads) for a in loose_accounts(held, self.reads, True)):
                    return True
        return False

    @cached_property
    def thinned(self) -> list[Read]:
        """The reads, without repeats if there are too many. Exact until the tree meets an end."""
        has_spares = len(self.reads) > self.task.iterations
        return [read for read in self.reads if not (has_spares and read.is_repeat)]

    @cached_property
    def _judged_steps(self) -> tuple[int, list[bool]]:
        """How many steps down it took, and for each wrong one, whether it passed a move over."""
        if self.account is None or self.stray:
            return 0, []
        ledger, steps, wrong = Ledger(self.task, self.account.ledger.growth), 0, []
        for read in self.thinned[: self.task.iterations]:
            steps += len(ledger.line(read.end)) - 1
            wrong += [ledger.passes_over(each) for each in ledger.objections(read.end)]
            ledger = ledger.after(read.end)
        return steps, wrong

    @property
    def share_allowed(self) -> float:
        steps, wrong = self._judged_steps
        return 1 - len(wrong) / steps if steps else 0.0

    @property
    def has_no_tree(self) -> bool:
        """It follows UCB1 at the root, and below that not even the rule for unvisited moves."""
        if self.has_one_slip or sum(self._judged_steps[1]) < 2:
            return False
        return any(self._obeys(RootOnly(self.task, growth)) for growth in GROWTHS[:2])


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


_remembered = lru_cache(maxsize=64)(Verdict)

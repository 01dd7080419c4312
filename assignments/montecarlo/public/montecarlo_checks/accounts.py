"""Looks for a sequence of iterations that accounts for the results which a search read.

Most searches read one result in each iteration. Others read one twice, read it as they make a node,
or store it and never ask again. Those leave the iterations open to doubt, so each way is tried.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

from letter_game import LetterGame

from montecarlo_checks.drivers import MOVE, RESULT
from montecarlo_checks.ledger import Growth, Ledger, Objection
from searchlab.harness.runs import Step

# Accounts to try, for each read and iteration. A count, so that no verdict depends on the machine.
_PATIENCE = 6


class Read(NamedTuple):
    end: str
    step: int
    # It is the same as the step before.
    is_repeat: bool
    # It came while all of a state's children were being made.
    is_in_brood: bool

    @property
    def may_be_spare(self) -> bool:
        return self.is_repeat or self.is_in_brood


class Account(NamedTuple):
    """Some iterations, which UCB1 allows, and which explain the first `used` reads."""

    ledger: Ledger
    used: int = 0
    earlier: Account | None = None
    # Where the last of them finished.
    end: str = ""

    def history(self) -> list[Account]:
        """From before the first iteration to after the last."""
        accounts = [self]
        while accounts[-1].earlier:
            accounts.append(accounts[-1].earlier)
        return accounts[::-1]

    def then(self, end: str, reads: int) -> Account:
        return Account(self.ledger.after(end), self.used + reads, self, end)

    def objection(self, reads: Sequence[Read]) -> Objection | None:
        """What is wrong with taking the next read for an iteration."""
        waiting = reads[self.used : self.used + 1]
        return next(self.ledger.objections(waiting[0].end), None) if waiting else None


class TooManyWays(Exception):
    """The reads leave too much open to try it all."""


def reads_in(steps: Sequence[Step], game: LetterGame) -> tuple[Read, ...]:
    reads = []
    for parent, group in groupby(enumerate(steps), lambda pair: pair[1].subject[:-1]):
        siblings = list(group)
        made = {step.subject for _, step in siblings if step.kind == MOVE}
        all_made = len(made) == len(game.spot(parent).letters)
        for index, step in siblings:
            if step.kind == RESULT:
                is_repeat = index > 0 and steps[index - 1][:2] == step[:2]
                reads.append(Read(step.subject, index, is_repeat, all_made))
    return tuple(reads)


def plain_account(ledger: Ledger, reads: Sequence[Read]) -> Account:
    """Takes each read for an iteration, up to the first that is not allowed."""
    account = Account(ledger)
    while account.used < len(reads) and not account.objection(reads):
        account = account.then(reads[account.used].end, 1)
    return account


def loose_accounts(ledger: Ledger, reads: Sequence[Read], stores: bool) -> Iterator[Account]:
    """Every account that may leave spare reads out.

    A search that `stores` results reads none for a finished game that is already in its tree.
    """
    if stores and not _may_store(reads, ledger.root):
        return
    first_read = {read.end: index for index, read in reversed(list(enumerate(reads)))}
    waiting, seen = [Account(ledger)], set()
    while waiting:
        account = waiting.pop()
        now, used = account.ledger, account.used
        mark = used, frozenset(now.totals.items()), frozenset(now.visits.items())
        if mark in seen or (not stores and len(reads) - used < _left(now)):
            continue
        seen.add(mark)
        if len(seen) > _PATIENCE * (len(reads) + now.task.iterations):
            raise TooManyWays
        yield account
        read = reads[used] if used < len(reads) else None
        if stores and _left(now):
            known = (e for e in now.ends_in_reach(now.root) if first_read.get(e, used) < used)
            waiting += [account.then(end, 0) for end in known]
        if read and read.may_be_spare:
            waiting.append(account._replace(used=used + 1))
        is_stored = read and stores and read.end in now.visits
        if read and _left(now) and not is_stored and not account.objection(reads):
            waiting.append(account.then(read.end, 1))


def _may_store(reads: Sequence[Read], root: str) -> bool:
    """Each playout to an end brings the tree a ply closer to it, so a stored one is seldom read."""
    times = Counter(read.end for read in reads if not read.is_repeat)
    return all(number <= len(end) - len(root) + 1 for end, number in times.items())


def _left(ledger: Ledger) -> int:
    return ledger.task.iterations - ledger.iterations


def is_whole(account: Account, reads: Sequence[Read]) -> bool:
    return account.used == len(reads) and not _left(account.ledger)


def best_account(
    ledgers: Sequence[Ledger],
    reads: Sequence[Read],
    fits: Callable[[Ledger], bool],
    is_likely: Callable[[Growth], bool],
) -> Account:
    """A whole account that `fits` the answer, if there is one. Otherwise the longest.

    May raise TooManyWays.
    """

    def merit(account: Account) -> tuple[int, ...]:
        is_spent, objection = account.used == len(reads), account.objection(reads)
        # One way of growing may take for unvisited what another has counted.
        is_basic = objection is not None and account.ledger.passes_over(objection)
        is_answered = is_spent and fits(account.ledger)
        seems_own = is_plain and is_likely(account.ledger.growth)
        return is_answered, seems_own, is_whole(account, reads), account.used, not is_basic

    plain, is_plain = [], len(reads) == ledgers[0].task.iterations
    for ledger in ledgers:
        plain.append(account := plain_account(ledger, reads))
        if is_whole(account, reads) and fits(account.ledger):
            return account
    best = max(plain, key=merit)
    if is_plain and not any(read.may_be_spare for read in reads):
        return best
    # With the right number of reads, spare ones may still make up for stored results.
    habits = (True,) if is_plain else (True, False)
    for start in sorted(plain, key=lambda account: -account.used):
        for ledger, stores in product(start.history()[0].ledger.countings(), habits):
            for account in loose_accounts(ledger, reads, stores):
                if is_whole(account, reads) and fits(account.ledger):
                    return account
                if not is_plain and account.used >= best.used:
                    best = max(best, account, key=merit)
    return best

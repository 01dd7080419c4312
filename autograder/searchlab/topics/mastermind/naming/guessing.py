"""Names a wrong choice of guess. Most take the judge's models, since they weigh every guess."""

from __future__ import annotations

from collections.abc import Iterator

from searchlab.checking.naming import Evidence
from searchlab.topics.mastermind.reply_tables import ReplyTable


def name_guess(evidence: Evidence, table: ReplyTable) -> Iterator[str | None]:
    run = evidence.run
    if slugs := evidence.modelled():
        yield from slugs
    elif run.fault or table.code(run.value):
        yield evidence.lookalike()
    elif type(run.value) is int or (
        isinstance(run.value, (tuple, list))
        and len(run.value) == 2
        and any(map(table.code, run.value))
    ):
        yield "returns_more_than_the_guess"

"""Mistaken tests of whether a code fits a reply. Eliminating and playing both make them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import eq, ge, le, ne

from searchlab.checking.slips import Options, slip
from searchlab.mastermind import Code, Reply

# Each `fits` takes the reply that a code would give, and the one that was heard.
FITTING_SLIPS = [
    slip("ignores_inexact", fits=lambda own, heard: own[0] == heard[0]),
    slip("ignores_exact", fits=lambda own, heard: own[1] == heard[1]),
    slip("compares_totals", fits=lambda own, heard: sum(own) == sum(heard)),
    slip("either_count_will_do", fits=lambda own, heard: any(map(eq, own, heard))),
    slip("counts_swapped", fits=lambda own, heard: own[::-1] == heard),
    slip("keeps_the_wrong_ones", fits=ne),
    slip("keeps_better_replies", fits=ge),
    slip("keeps_better_replies", fits=lambda own, heard: all(map(ge, own, heard))),
    slip("keeps_better_replies", fits=lambda own, heard: own[0] == heard[0] and own >= heard),
    slip("keeps_better_replies", fits=lambda own, heard: own[1] == heard[1] and own >= heard),
    slip("keeps_worse_replies", fits=le),
    slip("keeps_worse_replies", fits=lambda own, heard: all(map(le, own, heard))),
    slip("keeps_worse_replies", fits=lambda own, heard: own[0] == heard[0] and own <= heard),
    slip("removes_while_looping", skips=True),
]


def kept(
    codes: Sequence[Code], reply_of: Callable[[Code], Reply], heard: Reply, options: Options
) -> list[Code]:
    """With `skips`, the code that follows one that was dropped is kept unseen."""
    left, is_skipped = [], False
    for code in codes:
        stays = is_skipped or options.get("fits", eq)(reply_of(code), heard)
        left += [code] * stays
        is_skipped = not stays and "skips" in options
    return left

"""Judges searches of games of chance, and models their mistakes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from branchmark.topics.trees.chance_mistakes import mistaken_expectations, mistaken_star1s
from branchmark.topics.trees.generators import HALVINGS, chance_trees
from branchmark.topics.trees.judge import TreeJudge, probes_from
from searchlab.topics.trees.cases import TreeCase

_PROBES = {
    "": chance_trees(4, 9),
    "random_opponent": chance_trees(4, 9, random_opponent=True),
    "depth": chance_trees(5, 9, depth=3),
    "bounds": chance_trees(4, 6, HALVINGS, bounds=[-3, 5]),
}


@dataclass(frozen=True)
class ChanceJudge(TreeJudge):
    """`extra` is the cases' further key, if any: "random_opponent", "depth" or "bounds"."""

    id = "ChanceJudge"

    extra: str = ""

    def knows_dice(self) -> bool:
        return True

    def probes(self) -> Sequence[TreeCase]:
        return probes_from(_PROBES[self.extra], 32 if self.prunes else 16)

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return mistaken_star1s() if self.extra == "bounds" else mistaken_expectations(self.extra)

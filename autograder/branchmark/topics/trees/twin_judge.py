"""The base of the judges of game searches."""

from __future__ import annotations

from collections.abc import Iterable

from branchmark.judging.base import Judge
from searchlab.checking.naming import Evidence


class TwinJudge(Judge):
    """Names mistakes by the twins of `naming`."""

    def knows_dice(self) -> bool:
        """Whether its function may be shown chance nodes."""
        return False

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        from branchmark.topics.trees.naming import name_by_twins  # Right code never needs it.

        return name_by_twins(evidence, getattr(self, "prunes", False), self.knows_dice())

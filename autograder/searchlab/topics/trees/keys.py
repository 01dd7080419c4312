"""What the check of a game tree may ask of its key."""

from __future__ import annotations

from typing import Any, Protocol


class TreeKey(Protocol):
    def values(self) -> dict[str, float]:
        """The value of every node."""

    def gap(self, reads: list[str], move: str | None) -> str | None:
        """An unread node that could change the value, or spoil the move. `reads` is sorted."""

    def cutoffs(self, order: list[str]) -> dict[str, list[Any]]:
        """The nodes that alpha-beta skips when it meets the leaves in this order.

        Each has its reason: the value that its parent had reached, the ancestor whose bound
        that passed, and the bound.
        """

    def against_best_play(self) -> float:
        """For a case with a random opponent: the root's value if MIN played well."""

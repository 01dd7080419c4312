"""The answer key for a game tree: its values, what a set of reads proves, and what may be cut."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import Any

from searchlab import MAX
from searchlab.checks.base import close
from searchlab.checks.tree_proxy import HeldTree


class SolvedTree:
    def __init__(self, tree: HeldTree) -> None:
        self.tree = tree
        self._values = self._back_up(tree.leaves.copy())

    def _chooser(self, name: str) -> Callable[..., Any]:
        return max if self.tree.player(name) == MAX else min

    def _back_up(self, values: dict[str, float]) -> dict[str, float]:
        """Adds every inner node to the values of the leaves."""
        for name, children in reversed(self.tree.children.items()):
            values[name] = self._chooser(name)([values[child] for child in children])
        return values

    def values(self) -> dict[str, float]:
        return self._values

    def gap(self, reads: list[str], move: str | None) -> str | None:
        """The reads prove the answer if it holds with every unread leaf at -inf, and at +inf."""
        if len(reads) == len(self.tree.leaves):
            return None
        for unknown in (-inf, inf):
            known = {name: self.tree.leaves[name] for name in reads}
            bounds = self._back_up(dict.fromkeys(self.tree.leaves, unknown) | known)
            feared_by_mover = (unknown < 0) == (self.tree.player("") == MAX)
            name = move if move and feared_by_mover else ""
            if self._is_open(bounds[name], unknown):
                return self._first_unread(name, bounds, unknown, reads)
        return None

    def _is_open(self, bound: float, unknown: float) -> bool:
        """Whether a bound leaves room for a value on the `unknown` side of the true one."""
        value = self._values[""]
        return (bound < value if unknown < 0 else bound > value) and not close(bound, value)

    def _first_unread(
        self, name: str, bounds: dict[str, float], unknown: float, reads: list[str]
    ) -> str:
        """Follows the open bound down to the node that would have closed it."""
        while name in self.tree.children and any(leaf.startswith(name) for leaf in reads):
            open_children = [
                child for child in self.tree.children[name] if self._is_open(bounds[child], unknown)
            ]
            name = self._chooser(name)(open_children, key=self._values.__getitem__)
        return name

    def cutoffs(self, order: list[str]) -> dict[str, list[Any]]:
        """Runs fail-soft alpha-beta with strict cutoffs, which skips least of all correct ones."""
        tree = self.tree
        rank: dict[str, int] = {}
        for index, name in enumerate(order):
            while name and name not in rank:
                rank[name] = index
                name = name[:-1]
        skipped: dict[str, list[Any]] = {}

        # Each bound carries the node that set it, for the explanation.
        def search(name: str, alpha: tuple[float, str], beta: tuple[float, str]) -> float:
            if name in tree.leaves:
                return tree.leaves[name]
            maximizing = tree.player(name) == MAX
            best = -inf if maximizing else inf
            children = iter(sorted(tree.children[name], key=rank.__getitem__))
            for child in children:
                value = search(child, alpha, beta)
                if maximizing and value > best:
                    best, alpha = value, (value, name) if value > alpha[0] else alpha
                elif not maximizing and value < best:
                    best, beta = value, (value, name) if value < beta[0] else beta
                if alpha[0] > beta[0]:
                    bound, holder = beta if maximizing else alpha
                    skipped.update(dict.fromkeys(children, [best, holder, bound]))
            return best

        search("", (-inf, ""), (inf, ""))
        return skipped

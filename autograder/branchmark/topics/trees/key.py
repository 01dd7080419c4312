"""The answer key for a game tree: its values, what a set of reads proves, and what may be cut."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from operator import mul
from typing import Any

from branchmark.judging.base import without
from searchlab import CHANCE, MAX
from searchlab.checking.base import close
from searchlab.topics.trees.held_tree import HeldTree
from searchlab.topics.trees.waste import first_places

# A bound carries the node that set it, for the explanation.
_Bound = tuple[float, str]


class SolvedTree:
    def __init__(self, tree: HeldTree) -> None:
        self.tree = tree
        # All that is known of a leaf before it is read.
        self._low, self._high = tree.case.get("bounds", (-inf, inf))
        self._values = self._back_up(tree.leaves.copy())
        self._cutoffs: dict[tuple[str, ...], dict[str, list[Any]]] = {}

    def _chooser(self, name: str) -> Callable[..., Any]:
        return max if self.tree.player(name) == MAX else min

    def _back_up(self, values: dict[str, float]) -> dict[str, float]:
        """Adds every inner node to the values of the leaves."""
        nodes, value_of = self.tree.nodes, values.__getitem__
        for name, children in reversed(self.tree.children.items()):
            node, below = nodes[name], map(value_of, children)
            if node.chances:
                values[name] = sum(map(mul, node.chances, below))
            else:
                values[name] = max(below) if node.player == MAX else min(below)
        return values

    def values(self) -> dict[str, float]:
        return self._values

    def against_best_play(self) -> float:
        return SolvedTree(HeldTree(without(self.tree.case, "random_opponent"))).values()[""]

    def gap(self, reads: list[str], move: str | None) -> str | None:
        """The reads prove the answer if it holds with every unread leaf lowest, and highest."""
        if len(reads) == len(self.tree.leaves):
            return None
        known = {name: self.tree.leaves[name] for name in reads}
        for side, unknown in ((-1, self._low), (1, self._high)):
            bounds = self._back_up(dict.fromkeys(self.tree.leaves, unknown) | known)
            feared_by_mover = (side < 0) == (self.tree.player("") == MAX)
            name = move if move and feared_by_mover else ""
            if _is_open(bounds[name], self._values[""], side):
                return self._first_unread(name, bounds, side, reads)
        return None

    def _first_unread(
        self, name: str, bounds: dict[str, float], side: int, reads: list[str]
    ) -> str:
        """Follows the open bound down to the node that would have closed it."""
        values, target = self._values, self._values[""]
        while name in self.tree.children and any(leaf.startswith(name) for leaf in reads):
            children = self.tree.children[name]
            if self.tree.player(name) == CHANCE:
                name = max(children, key=lambda child: abs(bounds[child] - values[child]))
                target = values[name]
            else:
                still_open = [child for child in children if _is_open(bounds[child], target, side)]
                name = self._chooser(name)(still_open or children, key=values.__getitem__)
        return name

    def cutoffs(self, order: list[str]) -> dict[str, list[Any]]:
        if (asked := tuple(order)) not in self._cutoffs:
            laziest = _LaziestPruning(self.tree, order, self._low, self._high)
            laziest.search("", (-inf, ""), (inf, ""))
            self._cutoffs[asked] = laziest.skipped
        return self._cutoffs[asked]


class _LaziestPruning:
    """Fail-soft alpha-beta with strict cutoffs, which skips least of all correct ones.

    At chance nodes it is Star1. A cutoff that rounding could decide is not demanded. It is a class
    because recursive closures would keep each tree alive until the collector ran.
    """

    def __init__(self, tree: HeldTree, order: list[str], low: float, high: float) -> None:
        self._tree, self._rank, self._low, self._high = tree, first_places(order), low, high
        self.skipped: dict[str, list[Any]] = {}

    def search(self, name: str, alpha: _Bound, beta: _Bound) -> float:
        node = self._tree.nodes[name]
        if not node.moves:
            return node.value
        children = iter(sorted(node.moves, key=self._rank.__getitem__))
        if node.player == CHANCE:
            return self._average(list(children), alpha, beta)
        maximizing = node.player == MAX
        best = -inf if maximizing else inf
        for child in children:
            value = self.search(child, alpha, beta)
            if maximizing and value > best:
                best, alpha = value, (value, name) if value > alpha[0] else alpha
            elif not maximizing and value < best:
                best, beta = value, (value, name) if value < beta[0] else beta
            if alpha[0] > beta[0] and not close(alpha[0], beta[0]):
                bound, holder = beta if maximizing else alpha
                self.skipped.update(dict.fromkeys(children, [best, holder, bound]))
        return best

    def _average(self, waiting: list[str], alpha: _Bound, beta: _Bound) -> float:
        total, chances = 0.0, self._tree.probabilities
        while waiting:
            child = waiting.pop(0)
            odds, unseen = chances[child], sum(chances[other] for other in waiting)
            least, most = (unseen * self._low, unseen * self._high) if waiting else (0, 0)
            floor = (alpha[0] - total - most) / odds, alpha[1]
            ceiling = (beta[0] - total - least) / odds, beta[1]
            total += odds * self.search(child, floor, ceiling)
            for side, rest, (bound, holder) in ((-1, most, alpha), (1, least, beta)):
                if _is_open(total + rest, bound, side):
                    self.skipped.update(dict.fromkeys(waiting, [total + rest, holder, bound]))
                    return total + rest
        return total


def _is_open(bound: float, value: float, side: int) -> bool:
    """Whether a bound lies below (side -1) or above (side 1) a value, by more than rounding."""
    return (bound < value if side < 0 else bound > value) and not close(bound, value)

"""A game tree on paper."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from branchmark.worksheets import Figure, Point, words
from branchmark.worksheets.figure import FULL_WIDTH
from searchlab import CHANCE, MAX
from searchlab.games.tree import GameTree, Tree
from searchlab.topics.trees.cases import TreeCase

SHAPES = "A triangle that points up is a MAX node, and one that points down is a MIN node."

# Without the letters that pass for digits.
_CAPITALS, _SMALL_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ", "abcdefghijkmnpqrstuvwxyz"
_HALF_NODE, _HALF_LEAF = 14, 11
_WIDEST_SLOT = 70
# Beside the last node, for what the key writes there.
_MARGIN = 16


def filled(shape: Sequence[Any] | int, values: Iterator[int]) -> Tree:
    """A tree of this shape, in which a number stands for a node with that many leaves."""
    if isinstance(shape, int):
        return [next(values) for _ in range(shape)]
    return [filled(child, values) for child in shape]


class PaperTree:
    """A case's nodes down to its horizon, and what the page calls them."""

    def __init__(self, case: TreeCase) -> None:
        self.spots = GameTree(case["tree"], case.get("first", MAX)).spots
        nodes = [name for name in self.spots if len(name) <= case.get("depth", len(name))]
        self.leaves = [n for n in nodes if not self.spots[n].moves or len(n) == case.get("depth")]
        self.inner = sorted((name for name in nodes if name not in self.leaves), key=len)
        self.labels = dict(zip(self.inner, _CAPITALS))
        self.labels |= zip(self.leaves, _SMALL_LETTERS)


class TreeDrawing:
    """`heavy` and `skipped` name nodes, to mark the moves that lead to them."""

    def __init__(
        self,
        tree: PaperTree,
        level: float,
        heavy: Collection[str] = (),
        skipped: Collection[str] = (),
        width: float = FULL_WIDTH,
    ) -> None:
        self._tree, self._skipped = tree, tuple(skipped)
        slot = min(_WIDEST_SLOT, (width - 2 * _MARGIN) / len(tree.leaves))
        left, top = (width - slot * (len(tree.leaves) - 1)) / 2, _HALF_NODE + 4
        across = {name: left + slot * place for place, name in enumerate(tree.leaves)}
        for name in reversed(tree.inner):
            moves = tree.spots[name].moves
            across[name] = (across[moves[0]] + across[moves[-1]]) / 2
        self._at = {name: complex(x, top + level * len(name)) for name, x in across.items()}
        height = max(at.imag for at in self._at.values()) + _HALF_LEAF + 38
        self.figure = Figure(width, height, f"A game tree with {len(tree.leaves)} leaves")
        for name in tree.inner:
            self._draw_node(name)
            self._draw_moves(name, heavy)
        for name in tree.leaves:
            at = self._at[name]
            self.figure.box(at, 2 * _HALF_LEAF, 2 * _HALF_LEAF, self._style(name))
            self.figure.text(at, words(tree.spots[name].value), "grey" * self._is_skipped(name))
            self.figure.text(at + (_HALF_LEAF + 9) * 1j, tree.labels[name], "tag")
        for name in skipped:
            self._cross(name)

    def note(self, notes: Mapping[str, str], below: Mapping[str, str] | None = None) -> None:
        """Writes beside inner nodes, on one line or two."""
        for name, text in notes.items():
            at = self._at[name] + _HALF_NODE + 4
            self.figure.text(at - 7j * bool(below), text, "start bold tag")
            if below:
                self.figure.text(at + 6j, below[name], "start small")

    def number(self, leaves: Sequence[str]) -> None:
        for step, name in enumerate(leaves, 1):
            self.figure.badge(self._at[name] + (_HALF_LEAF + 28) * 1j, step)

    def _is_skipped(self, name: str) -> bool:
        return name.startswith(self._skipped)

    def _style(self, name: str) -> str:
        return "dashed faint" if self._is_skipped(name) else ""

    def _draw_node(self, name: str) -> None:
        at, player, label = self._at[name], self._tree.spots[name].player, self._tree.labels[name]
        if player == CHANCE:
            self.figure.circle(at, _HALF_NODE, self._style(name))
            down = 0
        else:
            down = 1 if player == MAX else -1
            corners = (-1j * down, -1.1 + 1j * down, 1.1 + 1j * down)
            self.figure.polygon((at + _HALF_NODE * each for each in corners), self._style(name))
        if len(label) > 2:
            self.figure.text(at - _HALF_NODE - 4, label, "tag end")
        else:
            self.figure.text(at + 5.5j * down, label, "tag" if len(label) == 1 else "small")

    def _ends(self, child: str) -> tuple[Point, Point]:
        reach = _HALF_LEAF if child in self._tree.leaves else _HALF_NODE
        return self._at[child[:-1]] + _HALF_NODE * 1j, self._at[child] - reach * 1j

    def _draw_moves(self, name: str, heavy: Collection[str]) -> None:
        spot = self._tree.spots[name]
        for child in spot.moves:
            self.figure.line(*self._ends(child), "heavy" if child in heavy else self._style(child))
        for child, odds in zip(spot.moves, spot.chances):
            start, end = self._ends(child)
            self.figure.tag(start + 0.62 * (end - start), words(odds))

    def _cross(self, child: str) -> None:
        start, end = self._ends(child)
        bar = 6j * (end - start) / abs(end - start)
        # Further down a chance node's line stands its probability.
        middle = start + (0.3 if self._tree.spots[child[:-1]].chances else 0.6) * (end - start)
        self.figure.line(middle - bar, middle + bar, "heavy")

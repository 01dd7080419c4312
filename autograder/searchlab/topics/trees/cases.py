"""What a case of a game search holds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from searchlab.games.tree import Tree
from searchlab.protocols import Action, Player


class SearchOptions(TypedDict, total=False):
    """What kind of search a case is for."""

    # The search is given this depth, and an evaluator.
    depth: int
    # It is also told which moves are noisy, and follows them past the horizon.
    quiescence: bool
    # It is also given a hint for ordering moves: "perfect" or "rough".
    hints: str
    # It is given an evaluator, and a clock that allows this many nodes.
    clock: int
    # It is given the least and the most that a utility can be.
    bounds: Sequence[float]
    # MIN's moves are equally likely.
    random_opponent: bool
    # All states have the same hash.
    same_hash: bool
    # The search sees the moves 0, 1, 2 in place of 'a', 'b', 'c'.
    numbered: bool
    # Work in a graph is capped on this case alone, and not just over its corpus.
    capped: bool
    # The same for a tree: how often each leaf that is read may be read, on average.
    most_reads: int


class TreeCase(SearchOptions, total=False):
    """A `GameTree`'s tree or a `GameGraph`'s states, and who moves first."""

    tree: Tree
    graph: dict[str, Tree]
    first: Player


class OddCase(TreeCase, total=False):
    """A small game that is made odd in one way. The first three are `OddGame`'s arguments."""

    delay: int
    decoys: int
    opaque: bool
    # How a call that is made first differs: "game", "evaluator", "shallower", "deeper" or "state".
    # With "games", many are made first.
    earlier: str
    # The moves that lead to the state of the call that is judged.
    after: str


class PositionCase(SearchOptions, total=False):
    # A class in `searchlab.games`, or 'module:Class' for one in a course's public folder.
    game: str
    # Text that the game's `parse` reads, and the moves played from there.
    position: str
    after: tuple[Action, ...]

"""Judges minimax and alpha-beta by proof, on trees that the student's code never holds."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, combinations, permutations, product
from typing import Any

from branchmark.errors import CourseError
from branchmark.judging.base import Corpus, Question
from branchmark.topics.trees.generators import Maker, random_trees
from branchmark.topics.trees.key import SolvedTree
from branchmark.topics.trees.mistakes import mistaken_searches
from branchmark.topics.trees.notation import read_tree
from branchmark.topics.trees.shrinking import numbers, smaller_trees
from branchmark.topics.trees.twin_judge import TwinJudge
from searchlab import MAX, MIN
from searchlab.checking.base import Finding
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.check import TreeCheck
from searchlab.topics.trees.held_tree import HeldTree, hold

# The kit holds a verdict for every set of leaves that a search could read.
MAX_VISIBLE_LEAVES = 7


@dataclass(frozen=True)
class TreeJudge(TwinJudge):
    id = "TreeJudge"
    checked_by = TreeCheck
    form = "tree"
    read_case = staticmethod(read_tree)
    prunes: bool = False
    # Without proofs, a visible tree may be of any size. Soundness and cutoffs are then not judged.
    proves: bool = field(default=True, kw_only=True)

    @property
    def reads_per_leaf(self) -> int:
        # Null-window searches read each leaf 1.6 to 1.8 times.
        return 3 if self.prunes else 2

    def key(self, case: TreeCase) -> SolvedTree:
        return SolvedTree(hold(case))

    def questions(self, case: TreeCase) -> Iterator[Question]:
        tree = hold(case)
        yield "values", ()
        if "random_opponent" in case:
            yield "against_best_play", ()
        if not self.proves:
            return
        if len(tree.leaves) > MAX_VISIBLE_LEAVES:
            raise CourseError(f"a visible tree has at most {MAX_VISIBLE_LEAVES} leaves: {case}")
        for size in range(len(tree.leaves) + 1):
            for reads in combinations(sorted(tree.leaves), size):
                for move in [None, *tree.choices()]:
                    yield "gap", (list(reads), move)
        for order in _leaf_orders(tree, "") if self.prunes else ():
            yield "cutoffs", (order,)

    def smaller(self, case: TreeCase) -> Iterable[TreeCase]:
        return smaller_trees(case)

    def probes(self) -> Sequence[TreeCase]:
        return _probes()

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return _models(self.prunes)

    def rules_out(self, case: TreeCase) -> Collection[str]:
        """Most models are of a finite infinity, which cannot show where the values are small."""
        return ("finite_infinity",) if all(abs(n) < 10 for n in numbers(case["tree"])) else ()

    def excess(self, totals: Mapping[str, float]) -> float:
        return totals["reads"] / (self.reads_per_leaf * totals["leaves"] or 1)

    def explain_excess(self, totals: Mapping[str, float]) -> Finding:
        return Finding(
            f"`{self.function}` got the right answers, but repeats its work.",
            expected=f"at most {self.reads_per_leaf} reads a leaf, on average over all the trees",
            got=f"{totals['reads'] / totals['leaves']:.1f} reads a leaf",
        )


def _leaf_orders(tree: HeldTree, name: str) -> list[list[str]]:
    """The order of the leaves, under every order of every node's children."""
    if name in tree.leaves:
        return [[name]]
    below = [_leaf_orders(tree, child) for child in tree.children[name]]
    return [list(chain(*parts)) for order in permutations(below) for parts in product(*order)]


@cache
def _models(prunes: bool) -> list[tuple[str, Callable[..., Any]]]:
    return list(mistaken_searches(prunes))


@cache
def probes_from(make: Maker, size: int, name: str = "") -> list[TreeCase]:
    return list(Corpus(name, size, make).cases("probes"))


@cache
def _probes() -> list[TreeCase]:
    return [
        case
        for first, size in ((MAX, 24), (MIN, 8))
        for case in probes_from(random_trees(5, 3, first, leaves=20), size, first)
    ]

"""Oral questions on a search of a game tree."""

from __future__ import annotations

import random
import re

from branchmark.oral import Graded, Question, Subject
from branchmark.topics.trees.worksheet.backing_up import with_dice
from branchmark.topics.trees.worksheet.drawing import PaperTree, TreeDrawing, filled
from branchmark.topics.trees.worksheet.pruning import Pruning
from branchmark.worksheets import Figure, words
from searchlab import CHANCE, MAX, MIN
from searchlab.games.tree import Tree, rated
from searchlab.harness.runs import Run, Step
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.driver import EXPAND

_DEPTH = 3
_FIRST_READS = 5
# By the judge's id and its `extra`. Pruning adds one.
_RANKS = {
    ("TreeJudge", ""): 5,
    ("HorizonJudge", ""): 4,
    ("ChanceJudge", ""): 3,
    ("ChanceJudge", "random_opponent"): 2,
}


def _prunes(graded: Graded) -> bool:
    return bool(getattr(graded.judge, "prunes", False))


def _style(graded: Graded) -> tuple[str, str]:
    return graded.judge.id, getattr(graded.judge, "extra", "")


def _named(case: TreeCase) -> PaperTree:
    """Nodes are called as the student's code sees them."""
    tree = PaperTree(case)
    tree.labels = {name: name or "root" for name in tree.labels}
    return tree


def _reads(tree: PaperTree, run: Run) -> list[str]:
    return [s.subject for s in run.steps if s.kind != EXPAND and s.subject in tree.leaves]


def _unfinished(node: Tree) -> Tree:
    return [_unfinished(child) for child in node] if isinstance(node, list) else rated(node)


class GameSearch(Subject):
    def rank(self, graded: Graded) -> int:
        if _style(graded) not in _RANKS:
            return 0
        # Of one function's judges, the one that asks for proof finds most that is wrong.
        is_strict = bool(getattr(graded.judge, "proves", True))
        return 2 * (_RANKS[_style(graded)] + _prunes(graded)) + is_strict

    def make(self, graded: Graded, rng: random.Random) -> TreeCase:
        judge, extra = _style(graded)
        if judge == "ChanceJudge" and not extra:
            return {"tree": with_dice(rng, [(MAX, 2), (CHANCE, 2), (MIN, 2)]), "first": MAX}
        tree = self._prunable(rng)
        if judge == "HorizonJudge":
            return {"tree": _unfinished(tree), "first": MAX, "depth": _DEPTH}
        if extra:
            return {"tree": tree, "first": MAX, "random_opponent": True}
        return {"tree": tree, "first": MAX}

    def _prunable(self, rng: random.Random) -> Tree:
        """No two leaves are equal, and there is a cutoff from whichever side a search starts."""
        while True:
            tree = filled([[2, 2]] * 2, iter(rng.sample(range(-6, 10), 8)))
            if Pruning(tree).cut and Pruning(tree, backwards=True).cut:
                return tree

    def setting(self, graded: Graded, case: TreeCase) -> str:
        squares = "Squares end the game."
        if "depth" in case:
            squares = (
                f"The depth is {_DEPTH}. The game goes on below the squares: `evaluate` gives the"
                " number shown there, and 0 anywhere else."
            )
        circles = ", and circles are chance" * ("chances" in repr(case["tree"]))
        return (
            f"It searches this tree from the root. △ is MAX and ▽ is MIN{circles}. {squares} The"
            " moves are `'a'` then `'b'`, from left to right, and a node is named by the moves that"
            " lead to it."
        )

    def figure(self, case: TreeCase, run: Run | None = None) -> Figure:
        tree = _named(case)
        reads = list(dict.fromkeys(_reads(tree, run))) if run else []
        unread = [name for name in tree.leaves if name not in reads] if run else []
        drawing = TreeDrawing(
            tree, 62 if "chances" in repr(case) else 52, skipped=unread, width=360
        )
        drawing.number(reads)
        return drawing.figure

    def course(self, graded: Graded, case: TreeCase, run: Run) -> Question | None:
        tree = _named(case)
        reads = _reads(tree, run)
        if _prunes(graded) and not run.fault:
            unread = [name for name in tree.leaves if name not in reads]
            return Question("Which leaves, if any, does your code never read?", words(unread))
        prompt = f"Which leaves does your code read, in order? Stop after {_FIRST_READS}."
        return Question(prompt, words(reads[:_FIRST_READS]))

    def moment(self, case: TreeCase, step: Step) -> str:
        if step.kind == EXPAND:
            return f"asks for the moves of node {step.subject}" * bool(step.subject)
        return f"asks for the value of node {step.subject or 'root'}"

    def tidy(self, text: str) -> str:
        return re.sub(r"<node (\w+)>", r"\1", text)


SUBJECTS = [GameSearch()]

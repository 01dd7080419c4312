"""A game tree as text, with what a search did at each leaf."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from searchlab.games.tree import spell
from searchlab.harness.runs import Step
from searchlab.protocols import MAX
from searchlab.text import figure
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.driver import ESTIMATE, EXPAND
from searchlab.topics.trees.held_tree import STAND_PAT, HeldTree


def draw_tree(
    tree: HeldTree,
    values: Mapping[str, float],
    reads: Mapping[str, int],
    needless: tuple[str, ...],
    unread: str = "skipped",
) -> str:
    """`reads` counts each leaf's reads, first read first. `needless` names skippable nodes."""
    ranks = {name: rank for rank, name in enumerate(reads, 1)}

    def mark(name: str) -> str:
        if name not in ranks:
            return unread
        again = f", {reads[name]} times" if reads[name] > 1 else ""
        return f"read #{ranks[name]}{again}" + ("  <- wasted" if name.startswith(needless) else "")

    def rows(name: str, branch: str, trunk: str) -> Iterator[tuple[str, str]]:
        odds = f"{tree.probabilities[name]:.4g} × " if name in tree.probabilities else ""
        label = branch + odds + ("stand pat" if name.endswith(STAND_PAT) else tree.label(name))
        if name in tree.leaves:
            kind = " (estimate)" if name in tree.estimated else ""
            yield f"{label}{kind} = {figure(values[name])}", mark(name)
            return
        yield f"{label} ({tree.player(name)}) = {figure(values[name])}", ""
        *elder, last = tree.children[name]
        for child in elder:
            yield from rows(child, trunk + "├─ ", trunk + "│  ")
        yield from rows(last, trunk + "└─ ", trunk + "   ")

    return two_columns(rows("", "", ""))


def two_columns(rows: Iterable[tuple[str, str]]) -> str:
    drawn = list(rows)
    width = max(len(label) for label, _ in drawn) + 3
    return "\n".join(f"  {label:<{width}}{note}".rstrip() for label, note in drawn)


def heading(case: TreeCase) -> str:
    """The Python that makes the case's game, and what else the search was given."""
    return ", ".join([game_code(case), *given_in_words(case)])


def game_code(case: TreeCase) -> str:
    first = "" if case.get("first", MAX) == MAX else ", first=MIN"
    if "graph" in case:
        states = ", ".join(f"{name!r}: {spell(node)}" for name, node in case["graph"].items())
        return f"GameGraph({{{states}}}{first})"
    return f"GameTree({spell(case['tree'])}{first})"


def given_in_words(case: TreeCase) -> list[str]:
    given = [f"depth {case['depth']}"] if "depth" in case else []
    if "bounds" in case:
        given.append("utilities from {} to {}".format(*map(figure, case["bounds"])))
    if "clock" in case:
        given.append(f"a clock of {case['clock']} nodes")
    if "same_hash" in case:
        given.append("with states that all have the same hash")
    if "numbered" in case:
        given.append("with moves that your code sees as numbers: a is 0, b is 1")
    return given


def describe_step(tree: HeldTree, step: Step) -> str:
    place = step.subject or "the root"
    if step.kind == EXPAND:
        return f"expand {place}"
    verb = "evaluate" if step.kind == ESTIMATE else "read"
    return f"{verb} {place} = {figure(tree.answer(step.kind, step.subject))}"

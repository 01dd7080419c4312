"""A game tree as text, with what a search did at each leaf."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from searchlab.checks.tree_proxy import HeldTree
from searchlab.text import figure


def draw_tree(
    tree: HeldTree, values: Mapping[str, float], reads: Mapping[str, int], needless: tuple[str, ...]
) -> str:
    """`reads` counts each leaf's reads, first read first. `needless` names skippable nodes."""
    ranks = {name: rank for rank, name in enumerate(reads, 1)}

    def mark(name: str) -> str:
        if name not in ranks:
            return "skipped"
        again = f", {reads[name]} times" if reads[name] > 1 else ""
        return f"read #{ranks[name]}{again}" + ("  <- wasted" if name.startswith(needless) else "")

    def rows(name: str, branch: str, trunk: str) -> Iterator[tuple[str, str]]:
        label = f"{branch}{name or 'root'}"
        if name in tree.leaves:
            yield f"{label} = {figure(values[name])}", mark(name)
            return
        yield f"{label} ({tree.player(name)}) = {figure(values[name])}", ""
        *elder, last = tree.children[name]
        for child in elder:
            yield from rows(child, trunk + "├─ ", trunk + "│  ")
        yield from rows(last, trunk + "└─ ", trunk + "   ")

    drawn = list(rows("", "", ""))
    width = max(len(label) for label, _ in drawn) + 3
    return "\n".join(f"  {label:<{width}}{note}".rstrip() for label, note in drawn)

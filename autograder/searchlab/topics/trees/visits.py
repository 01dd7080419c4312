"""A recursive search as its own calls tell it: which node each was given, and what it returned."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf
from typing import TypeAlias

from searchlab.checking.base import close
from searchlab.protocols import MIN
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.held_tree import STAND_PAT, HeldTree, hold
from searchlab.viewer.listing import Listing
from searchlab.viewer.story import number_of, numbers_in
from searchlab.viewer.watching import Line, Trace

Window: TypeAlias = tuple[float, float]

_NODE = re.compile(r"<node (\w+)>")
# A graph with more paths than this is drawn with each state once at each depth.
_MOST_COPIES = 200


class _Unrolled(HeldTree):
    """Each path to a state has a copy of its own, as it has in the search."""

    def _unroll(self, name: str, state: str, first_places: dict[tuple[str, int], str]) -> None:
        super()._unroll(name, state, {})


def as_searched(case: TreeCase) -> HeldTree:
    tree, sizes = hold(case), dict[str, int]()
    if not tree.repeats:
        return tree
    for name in sorted(tree.nodes, key=lambda name: (-len(name), name in tree.repeats)):
        below = sum(sizes[child] for child in tree.children.get(name, ()))
        sizes[name] = sizes[tree.repeats[name]] if name in tree.repeats else 1 + below
    return _Unrolled(case) if sizes[""] <= _MOST_COPIES else tree


def values_in(tree: HeldTree, values: dict[str, float]) -> dict[str, float]:
    """A key's values, for every copy."""
    if not tree.is_graph:
        return values
    held = hold(tree.case)
    by_state = {(held.state(name), len(name)): value for name, value in values.items()}
    return {name: by_state[tree.state(name), len(name)] for name in tree.nodes}


@dataclass(eq=False)
class Visit:
    """A call on a node, with the helpers that it called on the same node."""

    node: str
    parent: Visit | None
    calls: list[int] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    children: list[Visit] = field(default_factory=list)
    # The steps that had been taken when it began, and the line that ended it.
    steps: int = 0
    end: Line | None = None
    # -1 where the code counts for the player to move, and that is MIN.
    sign: int = 1
    # The parameters that hold alpha and beta, and what they were given.
    bounds: tuple[str, str] | None = None
    given: Window | None = None

    @property
    def value(self) -> float | None:
        """What it returned, as MAX counts."""
        text = self.end.returned or "" if self.end else ""
        numbers = numbers_in(text.partition(",")[0])
        return self.sign * numbers[0] + 0 if numbers else None

    def window(self, variables: dict[str, str]) -> Window | None:
        """Alpha and beta among these variables, as MAX counts."""
        low, high = (number_of(variables.get(name, "")) for name in self.bounds or ("", ""))
        if low is None or high is None:
            return None
        return (low, high) if self.sign > 0 else (-high + 0, -low + 0)

    def lines_after(self, child: Visit) -> list[Line]:
        """From that child's return to the next one's call, or to this visit's end."""
        later = self.children[self.children.index(child) + 1 :]
        start = child.end.place if child.end else inf
        stop = later[0].lines[0].place if later and later[0].lines else inf
        return [line for line in self.lines if start < line.place < stop]

    def starting_line(self, value: float, listing: Listing) -> Line | None:
        """The line before its loop that set a variable to this value, from no other variable."""
        for line in self.lines:
            statement = listing.at(line.where)
            if self.sign * value in map(number_of, line.sets.values()):
                is_copy = any(
                    number_of(line.before.get(name, "")) == self.sign * value
                    for name in statement.reads
                )
                is_late = statement.loop or statement.is_loop
                return None if is_copy or is_late or statement.calls - {"float"} else line
        return None

    def lineage(self) -> list[Visit]:
        return [*self.parent.lineage(), self] if self.parent else [self]


def visits_in(tree: HeldTree, trace: Trace) -> list[Visit]:
    """In the order in which they began. Empty if the calls do not follow the tree."""
    visits: list[Visit] = []
    by_call: dict[int, Visit] = {}
    for index, call in enumerate(trace.calls):
        entry, above = trace.entries.get(index), by_call.get(call.caller)
        found = map(_NODE.fullmatch, entry.arguments.values() if entry else ())
        states = ["" if match[1] == "root" else match[1] for match in found if match]
        if entry and states and not (above and tree.state(above.node) in states):
            node = _place(tree, above, states[0])
            if node is None:
                return []
            visits.append(Visit(node, above, steps=entry.steps))
            if above:
                above.children.append(visits[-1])
            above = visits[-1]
        if above:
            by_call[index] = above
            above.calls.append(index)
    for line in trace.lines:
        if visit := by_call.get(line.call):
            visit.lines.append(line)
            if line.returned is not None and line.call == visit.calls[0]:
                visit.end = line
    _find_signs(tree, visits)
    _find_windows(tree, trace, visits)
    return visits


def _place(tree: HeldTree, above: Visit | None, state: str) -> str | None:
    if above is None:
        return "" if state == tree.state("") else None
    children = tree.children.get(tree.repeats.get(above.node, above.node), ())
    fitting = [c for c in children if tree.state(c) == state and not c.endswith(STAND_PAT)]
    taken = {child.node for child in above.children}
    return min(fitting, key=taken.__contains__, default=None)


def _find_signs(tree: HeldTree, visits: list[Visit]) -> None:
    """Negamax shows in what MIN's nodes return: the negative of a value beneath them."""
    same = opposite = 0
    for visit in visits:
        if visit.parent and tree.player(visit.node) == MIN and (value := visit.value):
            below = [worth for leaf, worth in tree.leaves.items() if leaf.startswith(visit.node)]
            same += any(close(value, worth) for worth in below)
            opposite += any(close(-value, worth) for worth in below)
    for visit in visits if opposite > same else ():
        visit.sign = -1 if tree.player(visit.node) == MIN else 1


def _find_windows(tree: HeldTree, trace: Trace, visits: list[Visit]) -> None:
    """Alpha and beta are the parameters, side by side, that some call was given wide open."""
    widest = max([1000, *map(abs, tree.leaves.values())])
    pairs = {
        (one, other)
        for entry in trace.entries.values()
        for (one, low), (other, high) in pairwise(entry.arguments.items())
        if (number_of(low) or 0) <= -widest and (number_of(high) or 0) >= widest
    }
    for visit in visits:
        for arguments in (trace.entries[c].arguments for c in visit.calls if c in trace.entries):
            if visit.given is None and (own := pairs.intersection(pairwise(arguments))):
                visit.bounds = min(own)
                visit.given = visit.window(arguments)

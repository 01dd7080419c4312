"""What a search stored in its table, what it took from there, and whether that applied."""

from __future__ import annotations

import re

from searchlab.checking.base import close
from searchlab.text import figure
from searchlab.topics.trees.held_tree import HeldTree
from searchlab.topics.trees.visits import Visit
from searchlab.viewer.listing import Listing
from searchlab.viewer.story import Aside, Decision, numbers_in
from searchlab.viewer.watching import Line, Store

STORE, HIT = "store", "hit"

_FLAG = re.compile(r"(?<=['.])(exact|lower|upper)", re.IGNORECASE)


class Table:
    def __init__(self, tree: HeldTree, visits: list[Visit], listing: Listing) -> None:
        self._tree, self._visits, self._at = tree, visits, listing.at
        self._stored = sorted(
            (
                (line, store, visit)
                for visit in visits
                for line in visit.lines
                for store in line.stores
                if f"<node {tree.label(visit.node)}>" in store.key
            ),
            key=lambda entry: entry[0].place,
        )

    def _entries(self, visit: Visit) -> list[tuple[Line, Store, Visit]]:
        """What had been stored for a visit's state when it began."""
        state, start = self._tree.state(visit.node), visit.lines[0].place if visit.lines else 0
        return [
            entry
            for entry in self._stored
            if entry[0].place < start and self._tree.state(entry[2].node) == state
        ]

    def _lookup(self, visit: Visit) -> Line | None:
        """The line on which an entry answered for the visit, or narrowed its window."""
        if not (visit.end and self._entries(visit)):
            return None
        if visit.end.steps == visit.steps and not visit.children:
            guard = self._at(visit.end.where).guard
            return next((o for o in visit.lines[::-1] if self._at(o.where) is guard), visit.end)
        early = (line for line in visit.lines if line.steps == visit.steps)
        return next((o for o in early if visit.window(o.held) not in (visit.given, None)), None)

    def asides(self, shows_code: bool) -> list[Aside]:
        label, asides = self._tree.label, []
        for line, store, visit in self._stored:
            what = f": {store.new}" * shows_code
            asides.append(Aside(STORE, f"store {label(visit.node)} in the table{what}", line))
        for visit in self._visits:
            if lookup := self._lookup(visit):
                use = "narrow its window" if visit.children else "search it no further"
                text = f"find {label(visit.node)} in the table, and {use}"
                asides.append(Aside(HIT, text, lookup))
        return asides

    def is_behind(self, visit: Visit) -> bool:
        return self._lookup(visit) is not None

    def misapplied(self, visit: Visit, values: dict[str, float]) -> Decision | None:
        """None where a deeper search's entry may have been used, which is allowed."""
        entries, lookup, label = self._entries(visit), self._lookup(visit), self._tree.label
        if not lookup or any(len(other.node) < len(visit.node) for _, _, other in entries):
            return None
        alike = [entry for entry in entries if len(entry[2].node) == len(visit.node)]
        line, store, first = (alike or entries)[-1]
        worth, stored = values[visit.node], first.value
        if stored is None:
            return None
        words = (
            f"using the table's entry for {label(visit.node)}. It holds {figure(stored)}, and"
            f" {label(visit.node)} is worth {figure(worth)}."
        )
        if not alike:
            words += " The entry came from a search with less depth left."
            return Decision(words, lookup, subject=visit.node)
        truth = "exact" if close(stored, worth) else "lower" if stored < worth else "upper"
        is_turned = first.sign < 0 and truth != "exact"
        own = {"lower": "upper", "upper": "lower"}[truth] if is_turned else truth
        low, high = first.given or (stored, stored)
        flag, marked = _FLAG.search(store.new), ""
        if flag and flag[1].lower() != own and (own != "exact" or low < stored < high):
            said = {"exact": "exact", "lower": "a lower bound", "upper": "an upper bound"}
            words += f" The entry was stored as {said[flag[1].lower()]}, and it is {said[own]}."
            sides = ("upper", "lower")[:: first.sign]
            allowed = [sides[0]] * (stored <= low) + [sides[1]] * (stored >= high) or ["exact"]
            marked = self._flagging(first, line) * (flag[1].lower() not in allowed)
        elif truth != "exact":
            words += " The entry came from a cutoff, and is only a bound."
            is_bare = not flag and store.new in (first.end and first.end.returned, figure(stored))
            is_bare = is_bare and len(numbers_in(store.key)) <= 1
            marked = self._at(line.where).where if is_bare else ""
        if flag and not marked and flag[1].lower() == own:
            guard = self._at(lookup.where).guard
            is_plain = not visit.children and visit.window(lookup.held) == visit.given
            marked = guard.where if guard and is_plain and visit.value == stored else ""
        return Decision(words, lookup, None, marked, visit.node)

    def _flagging(self, visit: Visit, storing: Line) -> str:
        """The test that chose the flag, or the line that holds both the test and the flag."""
        for line in visit.lines[::-1]:
            statement = self._at(line.where)
            is_used = statement.assigns & self._at(storing.where).reads
            is_named = is_used and any(map(_FLAG.search, line.sets.values()))
            if line.place <= storing.place and is_named and not line.stores:
                return (statement.guard or statement).where
        return self._at(storing.where).where

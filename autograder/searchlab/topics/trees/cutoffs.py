"""Traces a cutoff that was wrongly made, or missed, to the test or the bound behind it."""

from __future__ import annotations

from itertools import accumulate
from math import inf

from searchlab.checking.base import close
from searchlab.protocols import CHANCE, MAX
from searchlab.text import figure
from searchlab.topics.trees.held_tree import HeldTree
from searchlab.topics.trees.visits import Visit, Window
from searchlab.viewer.listing import Listing
from searchlab.viewer.story import Decision, number_of, numbers_in
from searchlab.viewer.watching import Line


class Cutoffs:
    """A test is at fault only where the bounds that reached it were right."""

    def __init__(self, tree: HeldTree, values: dict[str, float], listing: Listing) -> None:
        self._tree, self._values, self._at = tree, values, listing.at
        self._widest = max(map(abs, tree.leaves.values()))

    def left_early(self, visit: Visit, words: str) -> Decision | None:
        test = self._exit(visit)
        if test is None:
            return None
        marked = self._fault_above(visit)
        marked = self._fault_within(visit, test) if marked is None else marked
        return Decision(f"{words} {self._tell(test, True)}", test, None, marked, visit.node)

    def unsound(self, visit: Visit, value: float) -> Decision | None:
        """For a visit whose own window did not allow what it returned."""
        test, worth = self._exit(visit), self._values[visit.node]
        if test is None:
            return None
        label, (low, high) = self._tree.label(visit.node), visit.given or (-inf, inf)
        if visit.end and not low < worth < high:
            words = (
                f"returning {figure(value)} from {label}. The cutoff there is right, but its"
                f" caller takes that for an exact value, and {label} is worth {figure(worth)}."
            )
            ending = next((o for o in visit.lines if o.place >= test.place and o.returned), test)
            is_own = self._at(ending.where).guard is self._at(test.where)
            return Decision(words, ending, None, ending.where * is_own, visit.node)
        words = (
            f"cutting off at {label}, and returning {figure(value)}. It is worth {figure(worth)},"
            f" and nothing that had been read ruled that out. {self._tell(test, True)}"
        )
        return Decision(words, test, None, self._fault_within(visit, test), visit.node)

    def wrong_window(self, visits: list[Visit]) -> Decision | None:
        """Every call kept to its window, so one of them was handed a wrong one."""
        for visit in visits:
            due, value = self._due(visit), visit.value
            if due and visit.given and value is not None and self._exit(visit):
                worth = self._values[visit.node]
                if due[0] < worth < due[1] and not close(value, worth):
                    label = self._tree.label(visit.node)
                    return self.left_early(
                        visit,
                        f"cutting off at {label}. Its value, {figure(worth)}, still mattered.",
                    )
        return None

    def went_on(self, visit: Visit, child: Visit, reason: str) -> Decision | None:
        place = visit.children.index(child)
        if not place:
            return None
        tree, lines = self._tree, visit.lines_after(visit.children[place - 1])
        words = f"going on to {tree.label(child.node)}, with no cutoff at {tree.label(visit.node)}."
        tests = [line for line in lines if self._at(line.where).can_stop_a_loop]
        if len(tests) != 1:
            return Decision(f"{words} {reason}", lines[-1], subject=visit.node) if lines else None
        marked = self._fault_above(visit)
        if marked is None:
            due = self._due(visit, child)
            # Where the test never saw a bound, an update is missing, and that has no line.
            seen = [abs(n) for n in self._operands(tests[0])]
            has_both = due and all(any(close(abs(end), n) for n in seen) for end in due)
            marked = self._fault_within(visit, tests[0], has_cut=False)
            is_right = self._same(visit.window(tests[0].held), due)
            if marked == self._at(tests[0].where).where and not (has_both or is_right):
                marked = self._update(visit, lines)
        told = self._tell(tests[0], False)
        return Decision(f"{words} {reason} {told}", tests[0], None, marked, visit.node)

    def _exit(self, visit: Visit) -> Line | None:
        """The test that ended the loop over the moves."""
        test = None
        for line in visit.lines_after(visit.children[-1]) if visit.children else ():
            statement = self._at(line.where)
            test = line if statement.can_stop_a_loop else None if statement.is_loop else test
        return test

    def _operands(self, test: Line) -> list[float]:
        return [
            n for name in self._at(test.where).reads for n in numbers_in(test.held.get(name, ""))
        ]

    def _tell(self, test: Line, outcome: bool) -> str:
        statement = self._at(test.where)
        held = ((name, number_of(test.held.get(name, ""))) for name in sorted(statement.reads))
        values = ", ".join(f"{name} = {figure(n)}" for name, n in held if n is not None)
        return f"The test {statement} was {str(outcome).lower()}{values and ', with '}{values}."

    def _due(self, visit: Visit, before: Visit | None = None) -> Window | None:
        """The window that a visit is owed, or has by the time of a child. None beneath chance."""
        low, high = -inf, inf
        way = visit.lineage()
        for above, below in zip(way, [*way[1:], *[before] * bool(before)]):
            player = self._tree.player(above.node)
            if player == CHANCE or below is None:
                return None
            for child in above.children[: above.children.index(below)]:
                worth = self._values[child.node]
                low, high = (max(low, worth), high) if player == MAX else (low, min(high, worth))
        return low, high

    def _same(self, one: Window | None, other: Window | None) -> bool:
        def plain(end: float) -> float:
            return end * inf if abs(end) > self._widest else end

        return bool(one and other) and all(
            close(plain(a), plain(b)) for a, b in zip(one or (), other or ())
        )

    def _fault_above(self, visit: Visit) -> str | None:
        """None if each window on the way down was right. Otherwise the line at fault, or ''."""
        for below in visit.lineage()[1:]:
            above, due = below.parent, self._due(below)
            if not (above and due and below.given):
                return ""
            if self._same(below.given, due):
                continue
            start = below.lines[0].place if below.lines else 0
            lines = [line for line in above.lines if line.place < start]
            call = next((line for line in above.lines if line.place > start), None)
            if lines and call and self._same(above.window(lines[-1].held), due):
                return self._at(call.where).where
            return self._update(above, lines)
        return None

    def _update(self, visit: Visit, lines: list[Line]) -> str:
        """The first of these lines to be given the best value so far, and set a wrong bound."""
        is_max = self._tree.player(visit.node) == MAX
        for line in lines:
            statement, best = self._at(line.where), self._best(visit, line)
            if not (visit.bounds and visit.given and best is not None):
                continue
            if not (statement.loop and statement.assigns & set(visit.bounds)):
                continue
            low, high = visit.given
            due = (max(low, best), high) if is_max else (low, min(high, best))
            if self._same(visit.window(line.held), due):
                continue
            own = visit.bounds[is_max != (visit.sign > 0)]
            given = [number_of(line.before.get(name, "")) for name in statement.reads]
            is_clear = own in statement.reads | statement.assigns and visit.sign * best in given
            return statement.where * (is_clear and not statement.chooses)
        return ""

    def _best(self, visit: Visit, line: Line) -> float | None:
        """The best that its moves had given by this line."""
        tried = (child for child in visit.children if child.end and child.end.place < line.place)
        pick = max if self._tree.player(visit.node) == MAX else min
        return pick((child.value for child in tried if child.value is not None), default=None)

    def _fault_within(self, visit: Visit, test: Line, has_cut: bool = True) -> str:
        statement = self._at(test.where)
        lines = [line for line in visit.lines if line.place < test.place]
        if self._tree.player(visit.node) == CHANCE:
            return self._threshold(visit, test, lines)
        given, now = visit.given, visit.window(test.held)
        if given is None or now is None:
            return ""
        fixed = self._tree.player(visit.node) == MAX
        returned = [child.value or 0 for child in visit.children]
        is_moved = not close(given[fixed], now[fixed])
        is_made_up = not any(close(now[not fixed], n) for n in [given[not fixed], *returned])
        if is_moved or is_made_up:
            return self._update(visit, lines)
        best, operands = self._best(visit, test), self._operands(test)
        if best is None or statement.chooses:
            return ""
        may_cut = best >= given[1] if fixed else best <= given[0]
        known = [abs(n) for n in (*given, best, 1)]
        is_informed = all(any(close(abs(n), each) for each in known) for n in operands)
        return statement.where * (is_informed and may_cut != has_cut)

    def _threshold(self, visit: Visit, test: Line, lines: list[Line]) -> str:
        """The formula that a chance node's test rests on, if what went into it was right."""
        tried = [c for c in visit.children if c.end and c.end.place < test.place]
        rest = 1 - sum(self._tree.probabilities[child.node] for child in tried)
        held = [n for n in map(number_of, test.held.values()) if n is not None]
        # The outcome's own probability may be the same number as what is left of them all.
        copies = 1 + bool(tried and close(self._tree.probabilities[tried[-1].node], rest))
        totals = accumulate(self._tree.probabilities[c.node] * (c.value or 0) for c in tried)
        has_total = any(close(n, total) for total in [0, *totals][-2:] for n in held)
        if sum(close(number, rest) for number in held) < copies or not has_total:
            return ""
        reads = self._at(test.where).reads
        formulas = {
            statement.where
            for statement in (self._at(line.where) for line in lines)
            if statement.calculates and statement.loop and statement.assigns & reads
        }
        if self._at(test.where).calculates:
            return self._at(test.where).where
        return formulas.pop() if len(formulas) == 1 else ""

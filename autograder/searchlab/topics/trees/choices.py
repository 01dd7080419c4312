"""Traces a wrong value or move, made of right ones, to the line that chose or combined them."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf

from searchlab.checking.base import close
from searchlab.protocols import CHANCE, MAX
from searchlab.text import figure, listing
from searchlab.topics.trees.held_tree import HeldTree
from searchlab.topics.trees.visits import Visit
from searchlab.viewer.listing import Listing, Statement
from searchlab.viewer.story import Decision, number_of, numbers_in
from searchlab.viewer.watching import Line


@dataclass
class Choices:
    tree: HeldTree
    values: dict[str, float]
    listing: Listing
    visits: list[Visit]
    lines: list[Line]

    def miscombined(self, visit: Visit, value: float) -> Decision | None:
        tree, player = self.tree, self.tree.player(visit.node)
        given = {child.node: child.value or 0 for child in visit.children}
        if player == CHANCE:
            due = sum(tree.probabilities[node] * each for node, each in given.items())
            rule = f"their weighted average is {figure(due)}"
        else:
            due = (max if player == MAX else min)(given.values())
            rule = f"{player} would take {figure(due)}"
        if not close(due, self.values[visit.node]):
            return None
        words = (
            f"returning {figure(value)} from {tree.label(visit.node)}. Its moves gave"
            f" {listing([figure(each) for each in given.values()], 'and')}, and {rule}."
        )
        line, at_fault = self._origin(visit, value, due, list(given.values()))
        marked = "" if not at_fault else at_fault.formula if player == CHANCE else at_fault.where
        return Decision(words, line or visit.end, marked=marked, subject=visit.node)

    def _origin(
        self, visit: Visit, value: float, due: float, given: list[float]
    ) -> tuple[Line | None, Statement | None]:
        """The line that brought in a wrong value, and the statement at fault if one clearly is."""

        def has(text: str, number: float) -> bool:
            return any(close(visit.sign * n, number) for n in numbers_in(text)[:1])

        at, ends = self.listing.at, [child.end for child in visit.children]
        last = max((end.place for end in ends if end), default=0)
        if self.tree.player(visit.node) == CHANCE:
            sums = [
                line
                for line in visit.lines
                if at(line.where).calculates
                and (line.returned or any(has(text, value) for text in line.sets.values()))
            ]
            places = {at(line.where).where for line in visit.lines if at(line.where).calculates}
            was_right = any(has(text, due) for line in sums[-1:] for text in line.before.values())
            is_clear = sums and (was_right or len(places) <= 1 + ("depth" in self.tree.case))
            return (sums[-1], at(sums[-1].where)) if is_clear else (None, None)
        if not any(close(value, each) for each in given):
            return self._never_replaced(visit, value, due)
        for line in visit.lines:
            # This line alone looks at the player, and picks among the right values.
            statement = at(line.where)
            is_whole = statement.chooses and "player" in statement.calls and not statement.loop
            made = [*line.sets.values(), line.returned or "", *(s.new for s in line.stores)]
            picks = bool(statement.reads & {"max", "min"}) and line.place > last
            if is_whole and picks and any(has(text, value) for text in made):
                return line, statement
        # A best value that was held, and then given up. For the worst, the players may be swapped.
        is_worst = close(value, min(given) if due > value else max(given))
        for line in visit.lines:
            statement, guard = at(line.where), at(line.where).guard
            for name, text in line.sets.items():
                is_kept = name in visit.lines[0].held or any(
                    name in at(other.where).assigns and not at(other.where).loop
                    for other in visit.lines
                )
                if is_kept and has(line.before.get(name, ""), due) and not has(text, due):
                    if guard and guard.reads & statement.assigns:
                        is_compared = any(has(line.held.get(n, ""), value) for n in guard.reads)
                        unsure = is_worst and is_compared
                        return self._test_of(line, guard), None if unsure else guard
                    return line, None if guard or (is_worst and statement.calls) else statement
        return None, None

    def _never_replaced(
        self, visit: Visit, value: float, due: float
    ) -> tuple[Line | None, Statement | None]:
        """A starting value that was returned: no move could beat it, or the test let none."""
        at, start = self.listing.at, visit.starting_line(value, self.listing)
        if start is None:
            return None, None
        if (value > due) == (self.tree.player(visit.node) == MAX):
            statement = at(start.where)
            # An infinity at the wrong end may be right for the player that it was taken to be.
            is_clear = abs(value) < inf
            return start, (
                (self.listing.constants_in(statement) or [statement])[0] if is_clear else None
            )
        names = {name for name, text in start.sets.items() if number_of(text) is not None}
        tests = [o for o in visit.lines if at(o.where).loop and at(o.where).guards & names]
        saw_it = [o for o in tests if visit.sign * due in map(number_of, o.held.values())]
        if not saw_it or any(
            at(line.where).assigns & names for line in visit.lines if at(line.where).loop
        ):
            return None, None
        test = at(saw_it[0].where)
        has_switch = any(saw_it[0].held.get(name) in ("True", "False") for name in test.reads)
        is_only = all(at(line.where) is test for line in tests)
        is_clear = is_only and not (test.chooses or has_switch)
        return saw_it[0], test if is_clear else None

    def _test_of(self, line: Line, guard: Statement) -> Line:
        earlier = (other for other in self.lines[line.place :: -1] if other.call == line.call)
        return next((o for o in earlier if self.listing.at(o.where) is guard), line)

    def no_move(self, value: float) -> Decision | None:
        start = self.visits[0].starting_line(value, self.listing) if self.visits else None
        if start is None or not self.visits[0].children:
            return None
        words = f"choosing no move. Its best value began at {figure(value)}, and none beat that."
        return Decision(words, self.visits[0].end, marked=start.where, subject="")

    def _ties_by_a_cutoff(self, child: Visit) -> bool:
        """It was rightly given the best value as its bound, and gave that back on cutting off."""
        best, is_max = self.values[""], self.tree.player("") == MAX
        if child.value is None or child.given is None:
            return False
        cutoffs = [
            line
            for visit in self.visits
            if child in visit.lineage() and visit.children
            for line in visit.lines_after(visit.children[-1])
            if self.listing.at(line.where).is_break
            or (line.returned and self.listing.at(line.where).loop)
        ]
        is_bound = close(child.value, best) and close(child.given[not is_max], best)
        return is_bound and bool(cutoffs)

    def wrong_move(self, move: str) -> Decision:
        """The line on which a best move gave way to the one that was returned."""
        values, root = self.values, self.visits[0] if self.visits else None
        best = [other for other in self.tree.choices() if close(values[other], values[""])]
        worth = f"{move!r} is worth {figure(values[move])}, and {best[0]!r} {figure(values[''])}"
        plain = Decision(f"choosing {move!r} over {best[0]!r}. {worth}.", subject="")
        child = next((c for c in root.children if c.node == move), None) if root else None
        for line in root.lines_after(child) if root and child else ():
            statement = self.listing.at(line.where)
            changes = [(line.before.get(name, ""), text) for name, text in line.sets.items()]
            changes += [(store.old, store.new) for store in line.stores]
            if statement.is_loop or not any(
                repr(move) in new and repr(other) in old and repr(other) not in new
                for old, new in changes
                for other in best
            ):
                continue
            assert child
            guard = statement.guard
            if guard and not any(numbers_in(line.held.get(n, "")) for n in guard.reads):
                guard = None
            words = plain.words
            is_tie = self._ties_by_a_cutoff(child)
            if is_tie:
                words += (
                    f" The search of {move!r} was cut off, so the {figure(values[''])} that it"
                    " returned is only a bound, and it was taken as a tie."
                )
            tested = self._test_of(line, guard) if guard else line
            is_clear = is_tie or child.value is not None and close(child.value, values[move])
            marked = (guard or statement).where if is_clear else ""
            return Decision(words, tested, marked=marked, subject="")
        return plain

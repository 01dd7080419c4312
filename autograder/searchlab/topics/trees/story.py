"""Finds the first wrong decision in a search of a game tree, and the line that made it."""

from __future__ import annotations

from functools import cached_property
from math import inf

from searchlab.checking.base import close, is_number
from searchlab.protocols import CHANCE, MAX
from searchlab.text import figure, listing
from searchlab.topics.trees.check import TreeCheck
from searchlab.topics.trees.cutoffs import Cutoffs
from searchlab.topics.trees.held_tree import STAND_PAT, HeldTree
from searchlab.topics.trees.horizon import misplaced_horizon
from searchlab.topics.trees.table_story import Table
from searchlab.topics.trees.timed_check import TimedCheck
from searchlab.topics.trees.visits import Visit, as_searched, values_in, visits_in
from searchlab.topics.trees.waste import missed_cutoffs
from searchlab.viewer.listing import Statement
from searchlab.viewer.story import Aside, Decision, Story, number_of, numbers_in
from searchlab.viewer.watching import Line


class TreeStory(Story):
    reads_lines = True

    @cached_property
    def tree(self) -> HeldTree:
        return as_searched(self.timeline.case)

    @cached_property
    def values(self) -> dict[str, float]:
        return values_in(self.tree, self.timeline.key.values())

    @cached_property
    def visits(self) -> list[Visit]:
        """A search that deepens sees another tree in each round, so its calls are not read."""
        is_read = self.lines and not isinstance(self.timeline.check, TimedCheck)
        return visits_in(self.tree, self.timeline.trace) if is_read else []

    @cached_property
    def table(self) -> Table:
        return Table(self.tree, self.visits, self.listing)

    def asides(self) -> list[Aside]:
        is_read = self.visits and self.tree.is_graph
        return self.table.asides(self.timeline.shows_code) if is_read else []

    def decision(self) -> Decision | None:
        check, run = self.timeline.check, self.timeline.run
        if run.fault or isinstance(check, TimedCheck):
            return None
        match run.value:
            case (value, move) if is_number(value):
                pass
            case _:
                return None
        tree, best = self.tree, self.values[""]
        if not close(value, best):
            if not tree.is_graph and misplaced_horizon(tree, run.steps):
                return None
            return self._wrong_return() or self._skip(None)
        if move in tree.choices() and not close(self.values[move], best):
            return self._wrong_move(move)
        if move is None and tree.choices():
            return self._no_move(value)
        if move is not None and move not in tree.choices():
            return None
        return self._skip(move) or self._missed_cutoff()

    @property
    def _cutoffs(self) -> Cutoffs:
        return Cutoffs(self.tree, self.values, self.listing)

    def _skip(self, move: str | None) -> Decision | None:
        """Leaving a node while a move that was not tried could still matter."""
        timeline, finding = self.timeline, self.timeline.finding
        if not (isinstance(timeline.check, TreeCheck) and timeline.check.proves and finding):
            return None
        gap = timeline.key.gap(sorted(set(self.tree.reads(timeline.run.steps))), move)
        if not gap or not finding.why.startswith("leaving") or finding.step is None:
            return None
        plain = Decision(finding.why, after=finding.step + 1, subject=gap[:-1])
        visit = next((v for v in reversed(self.visits) if v.node == gap[:-1]), None)
        if not visit or gap.endswith(STAND_PAT):
            return plain
        return self._cutoffs.left_early(visit, finding.why) or plain

    def _missed_cutoff(self) -> Decision | None:
        timeline, check, finding = self.timeline, self.timeline.check, self.timeline.finding
        if not (isinstance(check, TreeCheck) and check.prunes and check.proves and finding):
            return None
        missed = missed_cutoffs(self.tree, timeline.run.steps, timeline.key)
        if not missed or missed.step != finding.step:
            return None
        for visit in reversed(self.visits):
            if visit.node == missed.node and visit.parent and visit.steps <= missed.step:
                return self._cutoffs.went_on(visit.parent, visit, finding.why.partition(". ")[2])
        return None

    def _wrong_return(self) -> Decision | None:
        """The first call to return neither its node's value nor a bound that it may give."""
        ended = [(visit.end.place, visit) for visit in self.visits if visit.end]
        for _, visit in sorted(ended, key=lambda pair: pair[0]):
            value = visit.value
            if value is None:
                return None
            if self._is_sound(visit, value):
                continue
            if self.tree.is_graph and self.table.is_behind(visit):
                return self.table.misapplied(visit, self.values)
            tried = {child.node for child in visit.children}
            moves = self.tree.children.get(visit.node, ())
            if not tried or any(move.endswith(STAND_PAT) for move in moves):
                return None
            if cut := self._cutoffs.unsound(visit, value):
                return cut
            return self._miscombined(visit, value) if tried == set(moves) else None
        return self._cutoffs.wrong_window(self.visits)

    def _is_sound(self, visit: Visit, value: float) -> bool:
        worth = self.values[visit.node]
        if close(value, worth) or (
            visit.parent is None and close(-value, worth) and visit.sign < 0
        ):
            return True
        if visit.given is None:
            # With no window to go by, a node that was left early may have given a bound.
            moves = self.tree.children.get(visit.node, ())
            is_cut = any(child.value != self.values[child.node] for child in visit.children)
            may_cut = getattr(self.timeline.check, "prunes", self.tree.is_graph)
            return bool(may_cut and visit.parent and (is_cut or len(visit.children) < len(moves)))
        low, high = visit.given
        return max(value, worth) <= low + 1e-9 or min(value, worth) >= high - 1e-9

    def _miscombined(self, visit: Visit, value: float) -> Decision | None:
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

        at = self.listing.at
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
                    return line, None if is_worst and statement.calls else statement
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
        tests = [line for line in visit.lines if at(line.where).guards & names]
        saw_it = [o for o in tests if visit.sign * due in map(number_of, o.held.values())]
        if not saw_it or any(
            at(line.where).assigns & names for line in visit.lines if at(line.where).loop
        ):
            return None, None
        return saw_it[0], None if at(saw_it[0].where).chooses else at(saw_it[0].where)

    def _test_of(self, line: Line, guard: Statement) -> Line:
        earlier = (other for other in self.lines[line.place :: -1] if other.call == line.call)
        return next((o for o in earlier if self.listing.at(o.where) is guard), line)

    def _no_move(self, value: float) -> Decision | None:
        start = self.visits[0].starting_line(value, self.listing) if self.visits else None
        if start is None or not self.visits[0].children:
            return None
        words = f"choosing no move. Its best value began at {figure(value)}, and none beat that."
        return Decision(words, self.visits[0].end, marked=start.where, subject="")

    def _wrong_move(self, move: str) -> Decision:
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
            is_tie = child.value is not None and close(child.value, values[""])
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

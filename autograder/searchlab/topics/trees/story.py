"""Finds the first wrong decision in a search of a game tree, and the line that made it."""

from __future__ import annotations

from functools import cached_property

from searchlab.checking.base import close, is_number
from searchlab.topics.trees.check import TreeCheck
from searchlab.topics.trees.choices import Choices
from searchlab.topics.trees.cutoffs import Cutoffs
from searchlab.topics.trees.held_tree import STAND_PAT, HeldTree
from searchlab.topics.trees.horizon import misplaced_horizon
from searchlab.topics.trees.table_story import Table
from searchlab.topics.trees.timed_check import TimedCheck
from searchlab.topics.trees.visits import Visit, as_searched, values_in, visits_in
from searchlab.topics.trees.waste import missed_cutoffs
from searchlab.viewer.story import Aside, Decision, Story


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
            return self._choices.wrong_move(move)
        if move is None and tree.choices():
            return self._choices.no_move(value)
        if move is not None and move not in tree.choices():
            return None
        return self._skip(move) or self._missed_cutoff()

    @property
    def _cutoffs(self) -> Cutoffs:
        return Cutoffs(self.tree, self.values, self.listing)

    @property
    def _choices(self) -> Choices:
        return Choices(self.tree, self.values, self.listing, self.visits, self.lines)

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
            return self._choices.miscombined(visit, value) if tried == set(moves) else None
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

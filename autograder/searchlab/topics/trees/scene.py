"""A game tree, with what the leaves read so far say about each node."""

from __future__ import annotations

import re
from collections import Counter
from math import inf
from typing import Any

from searchlab.checking.base import close, is_number
from searchlab.harness.runs import Step
from searchlab.protocols import CHANCE, MAX, MIN
from searchlab.topics.trees.check import TreeCheck
from searchlab.topics.trees.driver import EXPAND
from searchlab.topics.trees.held_tree import STAND_PAT, HeldTree
from searchlab.topics.trees.story import TreeStory
from searchlab.topics.trees.table_story import HIT
from searchlab.topics.trees.timed_check import TimedCheck, at_depth, deepest_ply
from searchlab.topics.trees.visits import Visit, as_searched, values_in
from searchlab.topics.trees.waste import missed_cutoffs
from searchlab.viewer.scene import VIEW, Changes, Scene, short
from searchlab.viewer.timeline import DECISION, END, Moment, Timeline
from searchlab.viewer.tracer import ASK, RETURN

# Each costs a pass over the tree. Past this many, the other skipped leaves are left unjudged.
MAX_GAPS = 60

_NODE = re.compile(r"<node (\w+)>")
_NOTES = {"skipped": "✓ skipped", "missed": "✗ needed", "unread": "not read"}


class TreeScene(Scene):
    script = "tree"
    files = ("tree.js",)
    story = TreeStory

    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline)
        check, case, run = timeline.check, timeline.case, timeline.run
        if isinstance(check, TimedCheck):
            case = at_depth(case, max(1, deepest_ply(run)))
        self.tree = tree = as_searched(case)
        assert isinstance(timeline.story, TreeStory)
        visits = timeline.story.visits
        self._visit_of = {call: visit for visit in visits for call in visit.calls}
        asking = {
            e.steps: self._visit_of.get(e.call) for e in timeline.trace.events if e.kind == ASK
        }
        self._places = (
            _places_in_graph(tree, run.steps, asking)
            if tree.is_graph
            else list(map(tree.node_of, run.steps))
        )
        self.reads = tree.reads(run.steps)
        self.is_judged = isinstance(check, TreeCheck) and check.proves and not run.fault
        prunes = isinstance(check, TreeCheck) and check.prunes
        self.has_windows = prunes and not tree.probabilities
        judges_cuts = prunes and self.is_judged
        missed = missed_cutoffs(tree, run.steps, timeline.key) if judges_cuts else None
        self.needless = set(missed.cutoffs) if missed else set()
        self._unknown: tuple[float, float] = tuple(case.get("bounds", (-inf, inf)))
        self._known: dict[str, tuple[float, float]] = {}
        self._times_read: Counter[str] = Counter()
        self._read_states: dict[str, str] = {}
        self._passed_over = self._passed_over_by_step()

    def drawing(self) -> dict[str, Any]:
        tree, nodes, waiting = self.tree, [], [""]
        timed = isinstance(self.timeline.check, TimedCheck)
        values = values_in(tree, self.timeline.key.values(*[tree.case["depth"]] if timed else []))
        while waiting:
            name = waiting.pop()
            label = "stand pat" if name.endswith(STAND_PAT) else tree.label(name)
            odds = tree.probabilities.get(name)
            nodes.append(
                {
                    "name": name,
                    "parent": name[:-1] if name else None,
                    "label": label + " (est.)" * (name in tree.estimated and len(label) < 7),
                    "player": tree.player(name) if name in tree.children else None,
                    "edge": "" if odds is None else f"p={odds:.3g}",
                    "about": f"{tree.label(name)} is worth {short(values[name])}",
                }
            )
            waiting += reversed(tree.children.get(name, []))
        return {"nodes": nodes, "windows": self.has_windows}

    def opening(self) -> Changes:
        tree = self.tree
        blank: Changes = {name: {} for name in tree.children}
        leaves = {name: {"value": short(value)} for name, value in tree.leaves.items()}
        repeats = {name: {"note": "met before"} for name in tree.repeats}
        unsearched = self._passed_over.get(0, {})
        drawn = blank | leaves | repeats
        return {name: fields | unsearched.get(name, {}) for name, fields in drawn.items()}

    def follow(self, moment: Moment) -> Changes:
        if moment.kind == END:
            return {VIEW: {"focus": ""}} | self._answer()
        if moment.kind == DECISION and (decision := self.timeline.decision):
            return {VIEW: {"focus": decision.subject}} | self._misjudged(decision.subject)
        if moment.step is None or moment.number is None:
            visit = self._visit_of.get(moment.event.call) if moment.event else None
            if visit and moment.kind == HIT and not visit.children:
                found = self._value(visit.node) | {"mark": "open", "note": "from the table"}
                return {VIEW: {"focus": visit.node}, visit.node: found}
            return {VIEW: {"focus": visit.node if visit else self._returning(moment)}}
        name = self._places[moment.number - 1]
        changes: Changes = {VIEW: {"focus": name}, **self._passed_over.get(moment.number, {})}
        if name is None:
            return changes
        if name in self.tree.leaves and (self.tree.is_graph or self.tree.is_leaf_read(moment.step)):
            changes[name] = self._read(name, moment.number)
            changes |= {twin: self._value(twin) for twin in self._twins()}
        window = (-inf, inf)
        for node in _lineage(name):
            if node in self.tree.children:
                if node and self.has_windows:
                    window = self._narrow(window, node[:-1], node)
                changes[node] = self._inner(node, window)
        return changes

    def _answer(self) -> Changes:
        """Sets the move that was chosen against the best."""
        match self.timeline.run.value:
            case (value, move) if is_number(value) and not self.timeline.run.fault:
                pass
            case _:
                return {}
        is_choice = move in self.tree.choices()
        if isinstance(self.timeline.check, TimedCheck):
            # The round that is drawn may be one that the clock cut short.
            root = {"": {"value": f"= {short(value)}", "note": "as returned"}}
            return root | ({move: {"choice": "chosen"}} if is_choice else {})
        if not is_choice:
            return {}
        values = values_in(self.tree, self.timeline.key.values())
        if close(values[move], values[""]):
            return {move: {"choice": "✓ chosen"}}
        best = _best_moves(self.tree, values)[0]
        return {
            move: {"choice": f"✗ chosen, worth {short(values[move])}"},
            best: {"choice": f"✓ best, worth {short(values[best])}"},
        }

    def _misjudged(self, name: str) -> Changes:
        """What a wrong decision at this node passed over, or went on to."""
        tree, run, finding = self.tree, self.timeline.run, self.timeline.finding
        step = finding.step if finding else None
        for leaf in [] if step is None else self._places[step : step + 1]:
            is_next = leaf and leaf[:-1] == name and leaf not in self._times_read
            if is_next and leaf in tree.leaves and self._is_needless(leaf):
                return {leaf: {"mark": "wasted", "note": "✗ wasted"}}
        values = values_in(tree, self.timeline.key.values())
        if not name and close(run.value[0], values[""]):
            return self._answer() if run.value[1] not in _best_moves(tree, values) else {}
        way = _lineage(_deciding_leaf(tree, values, tree.repeats.get(name, name)))[len(name) + 1 :]
        skipped = [node for node in way if tree.is_graph and node not in self._places]
        return {node: {"mark": "missed", "note": _NOTES["missed"]} for node in skipped}

    def _returning(self, moment: Moment) -> str | None:
        """The node whose call returns. The answer is the root's."""
        if moment.kind != RETURN:
            return ""
        found = _NODE.search(moment.text.rpartition(" from ")[2])
        return None if not found or self.tree.is_graph else "" if found[1] == "root" else found[1]

    def _read(self, name: str, step: int) -> dict[str, Any]:
        self._times_read[name] += 1
        self._read_states[self.tree.state(name)] = name
        self._known[name] = (self.tree.leaves[name],) * 2
        above = self.tree.children if self.tree.is_graph else _lineage(name)[:-1]
        for node in sorted(above, key=len, reverse=True):
            self._known[node] = self._from_children(node)
        again = f" ×{self._times_read[name]}" * (self._times_read[name] > 1)
        if self._is_needless(name):
            return {"mark": "wasted", "note": f"✗ wasted{again}"}
        return {"mark": "read", "note": f"read{again}"}

    def _twins(self) -> list[str]:
        """In a graph, a leaf tells of every node that leads to its state."""
        inner = [*self.tree.repeats, *self.tree.children] if self.tree.is_graph else []
        return [name for name in inner if self._range(name) != self._unknown]

    def _range(self, name: str) -> tuple[float, float]:
        """The least and the most that a node can be worth, given what has been read."""
        tree = self.tree
        if tree.is_graph and name in tree.leaves:
            name = self._read_states.get(tree.state(name), name)
        return self._known.get(tree.repeats.get(name, name), self._unknown)

    def _from_children(self, name: str) -> tuple[float, float]:
        tree = self.tree
        children = tree.children[name]
        lows, highs = zip(*map(self._range, children))
        if tree.player(name) == CHANCE:
            odds = [tree.probabilities[child] for child in children]
            low, high = (sum(p * end for p, end in zip(odds, ends)) for ends in (lows, highs))
            return low, high
        pick = max if tree.player(name) == MAX else min
        return pick(lows), pick(highs)

    def _narrow(self, window: tuple[float, float], node: str, but: str = "") -> tuple[float, float]:
        """The window, given what the player at `node` can get from its other children."""
        others = [self._range(child) for child in self.tree.children[node] if child != but]
        alpha, beta = window
        if self.tree.player(node) == MAX:
            return max([alpha, *(low for low, _ in others)]), beta
        return alpha, min([beta, *(high for _, high in others)])

    def _inner(self, name: str, inherited: tuple[float, float]) -> dict[str, Any]:
        if self._is_needless(name):
            return self._value(name) | {"mark": "wasted", "note": "✗ wasted"}
        note = ""
        if self.has_windows:
            alpha, beta = self._narrow(inherited, name)
            note = f"α {short(alpha)}\u2002β {short(beta)}"
        return self._value(name) | {"mark": "open", "note": note}

    def _value(self, name: str) -> dict[str, Any]:
        low, high = self._range(name)
        if close(low, high):
            return {"value": f"= {short(low)}"}
        if low > -inf and high < inf:
            return {"value": f"{short(low)} … {short(high)}"}
        return {
            "value": f"≥ {short(low)}" if low > -inf else f"≤ {short(high)}" if high < inf else "?"
        }

    def _is_needless(self, name: str) -> bool:
        return bool(self.needless) and not self.needless.isdisjoint(_lineage(name))

    def _passed_over_by_step(self) -> dict[int, Changes]:
        """Marks each node that was never searched, at the last step beneath one above it."""
        tree, last_beneath = self.tree, {}
        for number, touched in enumerate(self._places, 1):
            last_beneath.update(dict.fromkeys([] if touched is None else _lineage(touched), number))
        needed, is_complete = self._needed_leaves() if self.is_judged else ([], False)
        missed = {node for leaf in needed for node in _lineage(leaf)}
        read = set(self._places if tree.is_graph else self.reads)
        passed: dict[int, Changes] = {}
        for name in [*(node for node in tree.children if node not in last_beneath), *tree.leaves]:
            if name in tree.leaves and name in read:
                continue
            mark = "missed" if name in missed else "skipped" if is_complete else "unread"
            above = [last_beneath[node] for node in _lineage(name)[:-1] if node in last_beneath]
            when = passed.setdefault(above[-1] if above else 0, {})
            when[name] = {"mark": mark, "note": _NOTES[mark]}
        return passed

    def _needed_leaves(self) -> tuple[list[str], bool]:
        """Unread leaves that would complete the proof, and whether they are all that it lacks."""
        tree, key, answer = self.tree, self.timeline.key, self.timeline.run.value
        values, read = key.values(), set(self.reads)
        needed: list[str] = []
        chosen = answer[1] if isinstance(answer, (tuple, list)) and len(answer) == 2 else None
        is_best = chosen in tree.choices() and close(values[chosen], values[""])
        move = chosen if is_best and is_number(answer[0]) else None
        for _ in range(MAX_GAPS):
            gap = key.gap(sorted(read), move)
            if gap is None:
                return needed, True
            leaf = _deciding_leaf(tree, values, gap)
            if leaf in read:
                break
            needed.append(leaf)
            read.add(leaf)
        return needed, False


def _places_in_graph(
    tree: HeldTree, steps: list[Step], asking: dict[int, Visit | None]
) -> list[str | None]:
    """A state has many places. A step's is that of the call that asked, or else the nearest new
    one beside the path being searched.
    """
    places: list[str | None] = []
    seen: set[str] = set()
    here = ""
    for index, step in enumerate(steps):
        if visit := asking.get(index):
            here = visit.node
        nearby = [
            child for node in reversed(_lineage(here)) for child in tree.children.get(node, ())
        ]
        fitting = [
            name
            for name in (tree.repeats.get(name, name) for name in [*nearby, ""])
            if tree.state(name) == step.subject and (name in tree.children) == (step.kind == EXPAND)
        ]
        place = min(fitting, key=seen.__contains__, default=tree.node_of(step))
        if visit and tree.state(here) == step.subject:
            place = tree.repeats.get(here, here)
        places.append(place)
        if place is not None:
            seen.add(place)
            here = place
    return places


def _best_moves(tree: HeldTree, values: dict[str, float]) -> list[str]:
    return [move for move in tree.choices() if close(values[move], values[""])]


def _lineage(name: str) -> list[str]:
    """The nodes from the root down to this one."""
    return [name[:length] for length in range(len(name) + 1)]


def _deciding_leaf(tree: HeldTree, values: dict[str, float], name: str) -> str:
    """Where best play from a node ends."""
    while name in tree.children:
        pick = min if tree.player(name) == MIN else max
        name = pick(tree.children[name], key=values.__getitem__)
        name = tree.repeats.get(name, name)
    return name

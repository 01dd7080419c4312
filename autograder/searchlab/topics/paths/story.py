"""Finds the first wrong decision in a search of a graph, and the line that made it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from searchlab.checking.base import close
from searchlab.harness.runs import Cause
from searchlab.text import count, figure
from searchlab.topics.paths.check import GraphCheck, expansions
from searchlab.topics.paths.held_graph import HeldGraph
from searchlab.viewer.story import Decision, Story, numbers_in
from searchlab.viewer.tracer import ASK
from searchlab.viewer.watching import Line


class Edge(NamedTuple):
    tail: str
    action: Any
    head: str
    cost: float


class Offer(NamedTuple):
    """An edge that a step handed to the search, with the least that it made its head cost."""

    step: int
    edge: Edge
    g: float


def followed(graph: HeldGraph, answer: Any) -> list[Edge]:
    """As much of an answer as can be followed from the start."""
    edges, here = [], graph.start()
    for action in answer if isinstance(answer, (list, tuple)) else ():
        edge = next(
            (Edge(here, *move) for move in graph.successors(here) if move[0] == action), None
        )
        if edge is None:
            break
        edges.append(edge)
        here = edge.head
    return edges


class GraphStory(Story):
    reads_lines = True

    @cached_property
    def graph(self) -> HeldGraph:
        return HeldGraph(self.timeline.case)

    @property
    def check(self) -> GraphCheck:
        assert isinstance(self.timeline.check, GraphCheck)
        return self.timeline.check

    def decision(self) -> Decision | None:
        run, finding = self.timeline.run, self.timeline.finding
        if run.fault:
            return self._unordered_entry() if run.fault.cause is Cause.EXCEPTION else None
        assert finding
        if finding.step is not None and finding.step < len(run.steps):
            return self._asked_twice(finding.step) or self._wrong_priority(finding.step)
        return self._lost_way()

    def _cost(self, edge: Edge) -> float:
        return 1 if self.check.by_steps else edge.cost

    @cached_property
    def _offers(self) -> list[Offer]:
        offers, g = [], {self.graph.start(): 0.0}
        for step, name in enumerate(expansions(self.timeline.run)):
            for edge in (Edge(name, *move) for move in self.graph.successors(name) if name in g):
                offers.append(Offer(step, edge, g[name] + self._cost(edge)))
                g[edge.head] = min(offers[-1].g, g.get(edge.head, offers[-1].g))
        return offers

    def _turn(self, offer: Offer) -> list[Line]:
        """The lines of the loop's turn for one successor, with those of the helpers it called."""
        action, turn, call = repr(offer.edge.action), list[Line](), -1
        for line in self.lines:
            is_loop = self.listing.at(line.where).is_loop
            if line.steps > offer.step + 1 or (turn and is_loop and line.call == call):
                break
            if turn:
                turn.append(line)
            elif is_loop and line.steps > offer.step:
                names = self.listing.at(line.where).assigns
                texts = " ".join(line.held.get(name, "") for name in names)
                if action in texts and f"<state {offer.edge.head}>" in texts:
                    turn, call = [line], line.call
        return turn

    def _unordered_entry(self) -> Decision | None:
        """A heap that fails to compare two entries does so long after they were made."""
        fault = self.timeline.run.fault
        if not fault or "'<' not supported" not in fault.message:
            return None
        pushes = [line for line in self.lines if "heappush" in self.listing.at(line.where).calls]
        inner = {self.listing.at(line.where) for line in pushes if self.listing.at(line.where).loop}
        words = "comparing two entries that tie on their priority. What follows it has no order."
        return Decision(words, marked=inner.pop().where) if len(inner) == 1 else None

    def _asked_twice(self, index: int) -> Decision | None:
        steps, finding = self.timeline.run.steps, self.timeline.finding
        asks = {e.steps: e.where for e in self.timeline.trace.events if e.kind == ASK}
        if not (index and finding and steps[index].subject == steps[index - 1].subject):
            return None
        if index not in asks or asks.get(index - 1, asks[index]) == asks[index]:
            return None
        words = (
            f"asking for the successors of {steps[index].subject} again. Line"
            f" {asks[index - 1].rpartition(':')[2]} has just done so, and each call expands it."
        )
        return Decision(words, marked=asks[index])

    def _wrong_priority(self, index: int) -> Decision | None:
        """Before a wrong expansion, a state went on the frontier with a right g and a wrong f."""
        timeline, finding = self.timeline, self.timeline.finding
        rows = self.check.rows(timeline.case, timeline.run, timeline.key)
        if not (finding and self.check.informed and rows[index].f is not None):
            return None
        for offer in self._offers:
            head = offer.edge.head
            due = (rows[offer.step + 1].frontier or {}).get(head) if offer.step < index else None
            turn = [] if due is None else self._turn(offer)
            if due is None or not any(line.stores for line in turn):
                continue
            texts = [t for o in turn for t in (*o.sets.values(), *(s.new for s in o.stores))]
            held = [n for text in texts for n in numbers_in(text)]
            is_better = not any(
                o.edge.head == head and o.step <= offer.step and o.g <= offer.g and o is not offer
                for o in self._offers
            )
            if not is_better or any(close(n, due) for n in held):
                continue
            estimating = [o for o in turn if self.listing.at(o.where).calls & {"heuristic", "h"}]
            statements = {self.listing.at(line.where) for line in estimating}
            if len(statements) != 1:
                return None
            is_clear = any(close(n, offer.g) for n in held)
            words = (
                f"putting {head} on the frontier with a priority other than {figure(due)}. Its g is"
                f" {figure(offer.g)}, and its h {figure(self.graph.h(head))}. That leads to"
                f" {finding.why}"
            )
            marked = statements.pop().where * is_clear
            return Decision(words, estimating[-1], None, marked, head)
        return None

    def _detours(self) -> Iterator[tuple[Offer, Edge]]:
        """Each better way that the search was offered to a state on its path, and the edge used."""
        answer, cost = self.timeline.run.value, 0.0
        edges = followed(self.graph, answer)
        for edge in edges:
            cost += self._cost(edge)
            offers = [offer for offer in self._offers if offer.edge.head == edge.head]
            best = min(offers, key=lambda offer: offer.g, default=None)
            if best and best.g < cost - 1e-9 and best.edge != edge:
                yield best, edge
        if isinstance(answer, (list, tuple)) and len(edges) < len(answer):
            # An action that cannot be taken here is one that led to the next state from elsewhere.
            here = edges[-1].head if edges else self.graph.start()
            for stale in (o.edge for o in self._offers if o.edge.action == answer[len(edges)]):
                onward = [o for o in self._offers if o.edge[::2] == (here, stale.head)]
                if onward:
                    yield min(onward, key=lambda offer: offer.g), stale

    def _lost_way(self) -> Decision | None:
        """The search met the better way, so the fault is in what it wrote down."""
        if self.timeline.key.solution()["limit"] is None:
            return None
        offer, used = next(self._detours(), (None, None))
        if offer is None or used is None:
            return None
        edge, at = offer.edge, self.listing.at
        size = count(offer.g, "action") if self.check.by_steps else f"a cost of {figure(offer.g)}"
        way = f"{edge.action!r}, which reaches {edge.head} with {size}"
        kept = f"The answer still uses {used.action!r}."
        turn = self._turn(offer)
        if not turn:
            return self._left_loop(offer, f"never trying {way}. {kept}")
        writes = [line for line in turn if line.stores]
        if any(repr(edge.action) in s.new for line in writes for s in line.stores):
            return self._overwritten(offer, used, way)
        if not writes:
            tests = [line for line in turn if at(line.where).is_test]
            words = f"passing over {way}. {kept}"
            return Decision(words, tests[-1], subject=edge.head) if tests else None
        costs = [
            line
            for line in writes
            if any(close(n, offer.g) for s in line.stores for n in numbers_in(s.new))
        ]
        if not costs or not any(o.edge == used and o.step <= offer.step for o in self._offers):
            return None
        words = f"noting the better cost of {edge.head}, but not the way there. It is {way}. {kept}"
        # A line that sets one thing is not at fault for the line that is missing after it.
        marked = at(costs[0].where).where * (len(costs[0].stores) > 1)
        return Decision(words, costs[0], None, marked, edge.head)

    def _left_loop(self, offer: Offer, words: str) -> Decision | None:
        """The loop over the successors was broken off before it came to this one."""
        tail, at = f"<state {offer.edge.tail}>", self.listing.at
        asked = [e for e in self.timeline.trace.events if e.kind == ASK and e.steps == offer.step]
        own = [line for line in self.lines if asked and line.call == asked[0].call]
        if any(repr(offer.edge.action) in line.sets.values() for line in own):
            return None
        for line in own:
            if line.steps > offer.step and at(line.where).is_break and tail in line.held.values():
                return Decision(words, line, None, line.where, offer.edge.head)
        return None

    def _overwritten(self, offer: Offer, used: Edge, way: str) -> Decision | None:
        for later in self._offers:
            is_worse = later.edge == used and later.step >= offer.step and later.g > offer.g
            for line in self._turn(later) if is_worse else ():
                if any(
                    repr(offer.edge.action) in store.old and repr(used.action) in store.new
                    for store in line.stores
                ):
                    statement = self.listing.at(line.where)
                    words = f"writing {used.action!r} over a better way. That was {way}."
                    is_clear = self.check.by_steps or all(map(self._has_right_g, (offer, later)))
                    marked = (statement.guard or statement).where * is_clear
                    return Decision(words, line, None, marked, used.head)
        return None

    def _has_right_g(self, offer: Offer) -> bool:
        stored = (store.new for line in self._turn(offer) for store in line.stores)
        return any(close(n, offer.g) for text in stored for n in numbers_in(text))

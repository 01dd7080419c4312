"""The graph that stays in the grader."""

from __future__ import annotations

from typing import Any

from searchlab.problems.graph import WeightedGraph
from searchlab.protocols import Action
from searchlab.topics.paths.cases import GraphCase
from searchlab.topics.paths.driver import EXPAND


class HeldGraph(WeightedGraph):
    """The grader's side. A state is its name."""

    def __init__(self, case: GraphCase) -> None:
        super().__init__(case["edges"], case["start"], case["goals"])
        self.case = case
        self._estimates: dict[str, float] = case.get("h", {})

    def h(self, name: str) -> float:
        return self._estimates.get(name, 0)

    def successors(self, state: str) -> list[tuple[Action, str, float]]:
        moves = super().successors(state)
        if self.case.get("numbered"):
            return [(index, head, cost) for index, (_, head, cost) in enumerate(moves)]
        if self.case.get("mixed"):
            return [(move[0] if i % 2 else i + 1, *move[1:]) for i, move in enumerate(moves)]
        return moves

    def children(self, name: str) -> list[str]:
        return [head for _, head, _ in self._leaving[name]]

    def leads_to(self, name: str) -> bool:
        return any(head == name for _, head, _ in self.case["edges"])

    def whole(self) -> dict[str, Any]:
        """All that a search could ask, for a graph that need not stay in the grader."""
        moves = {name: self.answer(EXPAND, name) for name in self.states()}
        return {"start": self.describe(self.start()), "moves": moves}

    def describe(self, name: str) -> list[Any]:
        """What may be known of a state for free."""
        return [name, name in self.goals, self.h(name)]

    def answer(self, question: str, name: Any) -> Any:
        if question != EXPAND:
            raise ValueError(question)
        return [[action, self.describe(head), cost] for action, head, cost in self.successors(name)]

"""Where a list of actions leads, and what it costs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from searchlab.protocols import Action, IllegalMove, Problem, State
from searchlab.text import show


def follow(problem: Problem, actions: Iterable[Action]) -> list[State]:
    """The states along a path, from the start. Raises IllegalMove for an impossible action."""
    return [problem.start(), *(state for state, _ in _moves(problem, actions))]


def path_cost(problem: Problem, actions: Iterable[Action]) -> float:
    """What a path from the start costs. Raises IllegalMove for an impossible action."""
    return sum(cost for _, cost in _moves(problem, actions))


def _moves(problem: Problem, actions: Iterable[Action]) -> Iterator[tuple[State, float]]:
    state = problem.start()
    for number, action in enumerate(actions, 1):
        for offered, following, cost in problem.successors(state):
            if offered == action:
                state = following
                yield state, cost
                break
        else:
            raise IllegalMove(f"action {number}, {show(action)}, is not possible at {show(state)}")

"""Uninformed search: five algorithms, and a puzzle to model. README.md has the questions.

Each search returns a list of actions: [] when the start is a goal, None when there is no path.
"""

from searchlab import Action, Problem, State
from searchlab.frontiers import PriorityQueue, Queue, Stack


def backtracking_search(problem: Problem) -> list[Action] | None:
    """Return a cheapest path, by trying every path that visits no state twice."""
    raise NotImplementedError


def depth_first_search(problem: Problem) -> list[Action] | None:
    """Return any path, always expanding the state that was reached last."""
    raise NotImplementedError


def breadth_first_search(problem: Problem) -> list[Action] | None:
    """Return a path with the fewest actions."""
    raise NotImplementedError


def iterative_deepening_search(problem: Problem) -> list[Action] | None:
    """Return a path with the fewest actions, by depth-first searches to a rising depth limit."""
    raise NotImplementedError


def uniform_cost_search(problem: Problem) -> list[Action] | None:
    """Return a cheapest path, always expanding the state with the cheapest path so far."""
    raise NotImplementedError


class FoxesAndChickens:
    """Ferry every animal across a river, so that foxes never outnumber chickens on a bank.

    An action is the pair (foxes, chickens) in the boat. The form of a state is yours to choose.
    """

    def __init__(self, foxes: int, chickens: int, boat: int) -> None:
        """The animals start on the near bank, with a boat that carries from 1 to `boat` of them."""
        raise NotImplementedError

    def start(self) -> State:
        """The state before the first crossing."""
        raise NotImplementedError

    def is_goal(self, state: State) -> bool:
        """Whether every animal is on the far bank."""
        raise NotImplementedError

    def successors(self, state: State) -> list[tuple[Action, State, float]]:
        """(action, next state, 1) for each crossing that leaves both banks safe."""
        raise NotImplementedError

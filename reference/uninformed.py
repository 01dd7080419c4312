"""Uninformed search: five algorithms, and a puzzle to model. README.md has the questions.

Each search returns a list of actions: [] when the start is a goal, None when there is no path.
"""

from math import inf

from searchlab import Action, Problem, State
from searchlab.frontiers import PriorityQueue, Queue, Stack


def backtracking_search(problem: Problem) -> list[Action] | None:
    """Return a cheapest path, by trying every path that visits no state twice."""
    best_cost, best_path = inf, None

    def extend(states: list[State], path: list[Action], cost: float) -> None:
        nonlocal best_cost, best_path
        if problem.is_goal(states[-1]):
            if cost < best_cost:
                best_cost, best_path = cost, path
            return
        for action, child, step in problem.successors(states[-1]):
            if child not in states:
                extend([*states, child], [*path, action], cost + step)

    extend([problem.start()], [], 0)
    return best_path


def depth_first_search(problem: Problem) -> list[Action] | None:
    """Return any path, always expanding the state that was reached last."""
    return _by_frontier_order(problem, Stack())


def breadth_first_search(problem: Problem) -> list[Action] | None:
    """Return a path with the fewest actions."""
    return _by_frontier_order(problem, Queue())


def _by_frontier_order(
    problem: Problem, frontier: Stack[State] | Queue[State]
) -> list[Action] | None:
    paths: dict[State, list[Action]] = {problem.start(): []}
    frontier.push(problem.start())
    while frontier:
        state = frontier.pop()
        if problem.is_goal(state):
            return paths[state]
        for action, child, _ in problem.successors(state):
            if child not in paths:
                paths[child] = [*paths[state], action]
                frontier.push(child)
    return None


def iterative_deepening_search(problem: Problem) -> list[Action] | None:
    """Return a path with the fewest actions, by depth-first searches to a rising depth limit."""
    cut_off: bool

    def limited(states: list[State], limit: int) -> list[Action] | None:
        nonlocal cut_off
        if problem.is_goal(states[-1]):
            return []
        if len(states) > limit:
            cut_off = True
            return None
        for action, child, _ in problem.successors(states[-1]):
            if child not in states:
                rest = limited([*states, child], limit)
                if rest is not None:
                    return [action, *rest]
        return None

    limit = 0
    while True:
        cut_off = False
        path = limited([problem.start()], limit)
        # If the limit stopped no path, a deeper search would find nothing new.
        if path is not None or not cut_off:
            return path
        limit += 1


def uniform_cost_search(problem: Problem) -> list[Action] | None:
    """Return a cheapest path, always expanding the state with the cheapest path so far."""
    frontier: PriorityQueue[tuple[State, list[Action], float]] = PriorityQueue()
    frontier.push((problem.start(), [], 0), 0)
    expanded = set()
    while frontier:
        state, path, cost = frontier.pop()
        if problem.is_goal(state):
            return path
        # A state may be queued more than once. Its cheapest entry comes out first.
        if state not in expanded:
            expanded.add(state)
            for action, child, step in problem.successors(state):
                total = cost + step
                frontier.push((child, [*path, action], total), total)
    return None


class FoxesAndChickens:
    """Ferry every animal across a river, so that foxes never outnumber chickens on a bank.

    An action is the pair (foxes, chickens) in the boat. The form of a state is yours to choose.
    """

    def __init__(self, foxes: int, chickens: int, boat: int) -> None:
        """The animals start on the near bank, with a boat that carries from 1 to `boat` of them."""
        self.foxes, self.chickens, self.boat = foxes, chickens, boat

    def start(self) -> State:
        """The state before the first crossing."""
        # The foxes and the chickens on the near bank, and whether the boat is there.
        return self.foxes, self.chickens, True

    def is_goal(self, state: State) -> bool:
        """Whether every animal is on the far bank."""
        foxes, chickens, _ = state
        return bool(foxes == chickens == 0)

    def successors(self, state: State) -> list[tuple[Action, State, float]]:
        """(action, next state, 1) for each crossing that leaves both banks safe."""
        foxes, chickens, boat_is_near = state
        sign = -1 if boat_is_near else 1
        moves: list[tuple[Action, State, float]] = []
        for load in range(1, self.boat + 1):
            for foxes_aboard in range(load + 1):
                chickens_aboard = load - foxes_aboard
                near = foxes + sign * foxes_aboard, chickens + sign * chickens_aboard
                far = self.foxes - near[0], self.chickens - near[1]
                if _is_safe(*near) and _is_safe(*far):
                    moves.append(((foxes_aboard, chickens_aboard), (*near, not boat_is_near), 1))
        return moves


def _is_safe(foxes: int, chickens: int) -> bool:
    return foxes >= 0 and (chickens == 0 or chickens >= foxes)

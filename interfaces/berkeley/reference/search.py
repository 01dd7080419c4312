"""A solution to the path searches, in the signatures of the Pac-Man projects."""

import util


def _by_priority(problem, frontier):
    """An entry of the frontier is a state, the path to it and that path's cost."""
    frontier.push((problem.getStartState(), [], 0))
    expanded = set()
    while not frontier.isEmpty():
        state, path, cost = frontier.pop()
        if problem.isGoalState(state):
            return path
        if state not in expanded:
            expanded.add(state)
            for child, action, step in problem.getSuccessors(state):
                frontier.push((child, [*path, action], cost + step))
    return []


def depthFirstSearch(problem):
    return _by_priority(problem, util.Stack())


def breadthFirstSearch(problem):
    return _by_priority(problem, util.Queue())


def uniformCostSearch(problem):
    return aStarSearch(problem)


def aStarSearch(problem, heuristic=lambda state, problem: 0):
    def f(entry):
        return entry[2] + heuristic(entry[0], problem)

    return _by_priority(problem, util.PriorityQueueWithFunction(f))

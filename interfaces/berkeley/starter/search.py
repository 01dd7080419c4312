"""Each search returns the list of actions that leads from the start to a goal. See README.md."""

import util


def depthFirstSearch(problem):
    """Return any path, always expanding the state that was reached last."""
    util.raiseNotDefined()


def breadthFirstSearch(problem):
    """Return a path with the fewest actions."""
    util.raiseNotDefined()


def uniformCostSearch(problem):
    """Return a cheapest path, always expanding the state with the cheapest path so far."""
    util.raiseNotDefined()


def aStarSearch(problem, heuristic=lambda state, problem: 0):
    """Return a cheapest path, always expanding the state with the lowest f = g + h."""
    util.raiseNotDefined()

"""As most students write it: a loop for each search, and no rule for a missing path."""

from typing import List  # noqa: UP035

import util
from game import Directions


class SearchProblem:
    def getStartState(self):
        util.raiseNotDefined()


def depthFirstSearch(problem: SearchProblem) -> List[Directions]:  # noqa: UP006
    fringe = util.Stack()
    fringe.push((problem.getStartState(), []))
    closed = []
    while not fringe.isEmpty():
        state, actions = fringe.pop()
        if problem.isGoalState(state):
            return actions
        if state not in closed:
            closed.append(state)
            for successor, action, _ in problem.getSuccessors(state):
                fringe.push((successor, actions + [action]))
    util.raiseNotDefined()


def breadthFirstSearch(problem):
    fringe = util.Queue()
    fringe.push((problem.getStartState(), []))
    done = set()
    while True:
        state, actions = fringe.pop()
        if problem.isGoalState(state):
            return actions
        done.add(state)
        for successor, action, _ in problem.getSuccessors(state):
            if successor not in done and successor not in [entry[0] for entry in fringe.list]:
                fringe.push((successor, actions + [action]))


def uniformCostSearch(problem):
    return aStarSearch(problem)


def nullHeuristic(state, problem=None):
    return 0


def aStarSearch(problem, heuristic=nullHeuristic):
    queue = util.PriorityQueue()
    queue.push((problem.getStartState(), []), 0)
    seen = set()
    while not queue.isEmpty():
        state, actions = queue.pop()
        if problem.isGoalState(state):
            return actions
        if state in seen:
            continue
        seen.add(state)
        for successor, action, _ in problem.getSuccessors(state):
            path = actions + [action]
            priority = problem.getCostOfActions(path) + heuristic(successor, problem)
            queue.push((successor, path), priority)
    return []


bfs, dfs, astar, ucs = breadthFirstSearch, depthFirstSearch, aStarSearch, uniformCostSearch

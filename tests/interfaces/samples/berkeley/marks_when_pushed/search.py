"""Recursion, a table of parents, `update`, and the names of the edition that has `expand`."""

from util import PriorityQueue, Queue


def depthFirstSearch(problem):
    def visit(state):
        if problem.isGoalState(state):
            return []
        visited.add(state)
        for child, action, _ in problem.expand(state):
            if child not in visited and (rest := visit(child)) is not None:
                return [action] + rest

    visited = set()
    return visit(problem.getStartState())


def breadthFirstSearch(problem):
    start = problem.getStartState()
    if problem.isGoalState(start):
        return []
    paths, queue = {start: []}, Queue()
    queue.push(start)
    while not queue.isEmpty():
        state = queue.pop()
        for action in problem.getActions(state):
            child = problem.getNextState(state, action)
            if child not in paths:
                paths[child] = paths[state] + [action]
                if problem.isGoalState(child):
                    return paths[child]
                queue.push(child)
    raise Exception("no path")


def aStarSearch(problem, heuristic):
    start = problem.getStartState()
    best, queue = {start: (0, [])}, PriorityQueue()
    queue.update(start, 0)
    while True:
        state = queue.pop()
        cost, path = best[state]
        if problem.isGoalState(state):
            return path
        for child, action, step in problem.expand(state):
            if child not in best or cost + step < best[child][0]:
                best[child] = cost + step, path + [action]
                queue.update(child, cost + step + heuristic(child, problem))


def uniformCostSearch(problem):
    return aStarSearch(problem, lambda *_: 0)

"""One generic search, with a closed set."""

import util


def graphSearch(problem, frontier):
    frontier.push([(problem.getStartState(), "Stop", 0)])
    closed = []
    while not frontier.isEmpty():
        path = frontier.pop()
        state = path[-1][0]
        if problem.isGoalState(state):
            return [step[1] for step in path][1:]
        if state not in closed:
            closed.append(state)
            for succ in problem.getSuccessors(state):
                frontier.push(path + [succ])
    return False


def depthFirstSearch(problem):
    return graphSearch(problem, util.Stack())


def breadthFirstSearch(problem):
    return graphSearch(problem, util.Queue())


def uniformCostSearch(problem):
    cost = lambda path: problem.getCostOfActions([x[1] for x in path][1:])
    return graphSearch(problem, util.PriorityQueueWithFunction(cost))


def nullHeuristic(state, problem=None):
    return 0


def aStarSearch(problem, heuristic=nullHeuristic):
    cost = lambda path: problem.getCostOfActions([x[1] for x in path][1:]) + heuristic(
        path[-1][0], problem
    )
    return graphSearch(problem, util.PriorityQueueWithFunction(cost))

# kind: wrong
def lamp_heuristic(state, problem):
    (x, y), unlit = state
    return sum(abs(x - a) + abs(y - b) for a, b in [*unlit, problem.maze.lift])

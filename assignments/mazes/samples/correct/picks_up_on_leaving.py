from mazes import keys_after, to_visit


class GemProblem:
    """What lies on a square goes into the state with the next move."""

    def __init__(self, maze):
        self.maze, self.expanded = maze, 0

    def start(self):
        return frozenset(), frozenset(), self.maze.start

    def is_goal(self, state):
        return state[0] | {state[2]} >= self.maze.gems

    def successors(self, state):
        self.expanded += 1
        maze, (taken, keys, square) = self.maze, state
        taken, keys = taken | maze.gems & {square}, keys_after(maze, keys, square)
        return [
            (way, (taken, keys, to), maze.cost(to))
            for way, to in maze.neighbours(square)
            if to not in maze.doors or maze.doors[to] in keys
        ]


def gem_heuristic(state, problem):
    left = problem.maze.gems - state[0] - {state[2]}
    return to_visit(problem.maze, state[2], left) if left else 0

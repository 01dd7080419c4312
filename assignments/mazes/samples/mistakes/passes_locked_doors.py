# kind: slip
# kind of gem_heuristic: right
from mazes import GemProblem as Right
from mazes import keys_after


class GemProblem(Right):
    def successors(self, state):
        maze, (square, keys, gems) = self.maze, state
        return [
            (way, (to, keys_after(maze, keys, to), gems - {to}), maze.cost(to))
            for way, to in maze.neighbours(square)
            if to not in maze.doors or keys
        ]

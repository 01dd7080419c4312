# kind: slip
# kind of gem_heuristic: right
from mazes import GemProblem as Right


class GemProblem(Right):
    def successors(self, state):
        return [move for move in super().successors(state) if move[1][0] not in self.maze.doors]

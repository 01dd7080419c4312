# kind: slip
# kind of lamp_heuristic: right
from mazes import LampProblem as Right


class LampProblem(Right):
    def successors(self, state):
        cost = self.maze.cost(state[0])
        return [(way, after, cost) for way, after, _ in super().successors(state)]

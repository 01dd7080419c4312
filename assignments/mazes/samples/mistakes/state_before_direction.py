# kind: slip
# kind of lamp_heuristic: right
from mazes import LampProblem as Right


class LampProblem(Right):
    def successors(self, state):
        return [(after, way, cost) for way, after, cost in super().successors(state)]

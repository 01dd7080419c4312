# kind: slip
# kind of gem_heuristic: right
from mazes import GemProblem as Right


class GemProblem(Right):
    def successors(self, state):
        return [(way, after, 1) for way, after, _ in super().successors(state)]

# kind: slip
from mazes import LiftProblem as Right


class LiftProblem(Right):
    def successors(self, state):
        return [(way, to, 1) for way, to in self.maze.neighbours(state)]

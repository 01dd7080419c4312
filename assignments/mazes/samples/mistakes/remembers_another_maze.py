# kind: corner
from mazes import LiftProblem as Right


class LiftProblem(Right):
    known = {}

    def successors(self, state):
        return self.known.setdefault(state, super().successors(state))

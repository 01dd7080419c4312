# kind: wrong
# kind of lamp_heuristic: right
from mazes import LampProblem as Right


class LampProblem(Right):
    def is_goal(self, state):
        return not state[1]

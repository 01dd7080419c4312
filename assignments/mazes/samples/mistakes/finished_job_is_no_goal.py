# kind: wrong
# kind of gem_heuristic: right
from mazes import GemProblem as Right


class GemProblem(Right):
    def is_goal(self, state):
        return not state[2] and state[0] == self.maze.start

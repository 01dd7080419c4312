# kind: corner
# kind of lamp_heuristic: right
from mazes import LampProblem as Right


class LampProblem(Right):
    def start(self):
        return self.maze.start, self.maze.lamps

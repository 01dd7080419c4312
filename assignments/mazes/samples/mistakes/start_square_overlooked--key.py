# kind: corner
from mazes import DoorProblem as Right


class DoorProblem(Right):
    def start(self):
        return self.maze.start, frozenset()

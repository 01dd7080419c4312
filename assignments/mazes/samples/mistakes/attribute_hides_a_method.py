# kind: wrong
from mazes import LiftProblem as Right


class LiftProblem(Right):
    def __init__(self, maze):
        self.maze, self.start = maze, maze.start

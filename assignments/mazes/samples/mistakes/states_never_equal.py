# kind: slip
from mazes import DoorProblem as Right


class Node:
    def __init__(self, square, keys):
        self.square, self.keys = square, keys


class DoorProblem(Right):
    def start(self):
        return Node(*super().start())

    def is_goal(self, state):
        return state.square == self.maze.lift

    def successors(self, state):
        moves = super().successors((state.square, state.keys))
        return [(way, Node(*after), cost) for way, after, cost in moves]

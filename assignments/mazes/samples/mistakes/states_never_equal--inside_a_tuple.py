# kind: slip
from mazes import DoorProblem as Right


class Ring:
    __slots__ = ("keys",)

    def __init__(self, keys):
        self.keys = keys


class DoorProblem(Right):
    def __init__(self, maze):
        self.maze = maze
        square, keys = super().start()
        self.first = square, Ring(keys)

    def start(self):
        return self.first

    def successors(self, state):
        moves = super().successors((state[0], state[1].keys))
        return [(way, (to, Ring(keys)), cost) for way, (to, keys), cost in moves]

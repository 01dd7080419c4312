# kind: slip
from mazes import DoorProblem as Right


class Pair(tuple):
    """Equality counts the keys, and does not ask which they are."""

    def __eq__(self, other):
        return (self[0], len(self[1])) == (other[0], len(other[1]))

    def __hash__(self):
        return hash(self[0])


class DoorProblem(Right):
    def start(self):
        return Pair(super().start())

    def successors(self, state):
        return [(way, Pair(after), cost) for way, after, cost in super().successors(state)]

# kind: wasteful
from mazes import DoorProblem as Right


class DoorProblem(Right):
    def start(self):
        return *super().start(), 0

    def is_goal(self, state):
        return super().is_goal(state[:-1])

    def successors(self, state):
        moves = []
        for way, after, cost in super().successors(state[:-1]):
            past = state[-1]
            moves.append((way, (*after, past + cost), cost))
        return moves

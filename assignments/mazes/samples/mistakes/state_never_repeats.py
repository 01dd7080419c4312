# kind: wasteful
# kind of gem_heuristic: right
from mazes import GemProblem as Right
from mazes import gem_heuristic as on_less


class GemProblem(Right):
    def start(self):
        return *super().start(), ()

    def is_goal(self, state):
        return super().is_goal(state[:-1])

    def successors(self, state):
        moves = []
        for way, after, cost in super().successors(state[:-1]):
            past = state[-1]
            moves.append((way, (*after, past + (way,)), cost))
        return moves


def gem_heuristic(state, problem):
    return on_less(state[:-1], problem)

# kind: wasteful
# kind of lamp_heuristic: right
from mazes import LampProblem as Right
from mazes import lamp_heuristic as on_less


class LampProblem(Right):
    def start(self):
        return *super().start(), frozenset([self.maze.start])

    def is_goal(self, state):
        return super().is_goal(state[:-1])

    def successors(self, state):
        moves = []
        for way, after, cost in super().successors(state[:-1]):
            past = state[-1]
            moves.append((way, (*after, past | {after[0]}), cost))
        return moves


def lamp_heuristic(state, problem):
    return on_less(state[:-1], problem)

# kind: wrong
# also: ends_with_work_left, estimate_too_low
from mazes import GemProblem as Right


class GemProblem(Right):
    def start(self):
        square, keys, gems = super().start()
        return square, keys, len(gems)

    def successors(self, state):
        square, keys, count = state
        moves = super().successors((square, keys, frozenset()))
        return [
            (way, (to, held, count - (to in self.maze.gems)), cost)
            for way, (to, held, _), cost in moves
        ]


def gem_heuristic(state, problem):
    return 0

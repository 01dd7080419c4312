# kind: slip
# kind of lamp_heuristic: right
from mazes import LampProblem as Right
from mazes import lamp_heuristic as on_frozen_sets


class LampProblem(Right):
    def start(self):
        return self.maze.start, set(self.maze.lamps) - {self.maze.start}


def lamp_heuristic(state, problem):
    return on_frozen_sets((state[0], frozenset(state[1])), problem)

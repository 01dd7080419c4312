"""A state is the moves so far, and the evaluation is one over the straight distance."""

from math import dist

from evaluation import STEPS
from searchlab import MAX, MIN, IllegalMove


class Robots:
    def __init__(self, width, height, white, black):
        self.cells = {(x + 1, y + 1) for x in range(width) for y in range(height)}
        self.homes = white, black

    def where(self, state, robot):
        steps = [self.homes[robot], *(STEPS[move] for move in state[robot::2])]
        return tuple(map(sum, zip(*steps)))

    def start(self):
        return ()

    def player(self, state):
        return MIN if len(state) % 2 else MAX

    def actions(self, state):
        moves = () if self.is_end(state) else sorted(STEPS)
        return tuple(m for m in moves if self.where((*state, m), len(state) % 2) in self.cells)

    def succ(self, state, action):
        if action not in self.actions(state):
            raise IllegalMove(action)
        return (*state, action)

    def is_end(self, state):
        return self.where(state, 0) == self.where(state, 1)

    def utility(self, state):
        return 100.0


def evaluate_robots(white, black):
    return 1 / dist(white, black)

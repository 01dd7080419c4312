# kind: corner

from evaluation import STEPS
from evaluation import Robots as Correct


class Robots(Correct):
    def actions(self, state):
        x, y = state[1]
        return [
            action
            for action, (dx, dy) in STEPS.items()
            if 0 < x + dx <= self.width and 0 < y + dy <= self.height
        ]

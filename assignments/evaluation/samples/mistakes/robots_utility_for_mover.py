# kind: slip

from evaluation import Robots as Correct
from searchlab import MAX


class Robots(Correct):
    def utility(self, state):
        return -100 if self.player(state) == MAX else 100

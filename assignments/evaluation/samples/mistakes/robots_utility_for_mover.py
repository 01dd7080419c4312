"""The last robot to move is taken for the winner

Black may be forced to step onto White. Who has won then?
"""

# kind: slip

from evaluation import Robots as Correct
from searchlab import MAX


class Robots(Correct):
    def utility(self, state):
        return -100 if self.player(state) == MAX else 100

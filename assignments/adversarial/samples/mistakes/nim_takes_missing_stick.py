"""A player may take more sticks than are left

What are the legal moves with one stick on the table? And with none?
"""

# kind: slip

from adversarial import BabyNim as Correct


class BabyNim(Correct):
    def actions(self, state):
        return [] if self.is_end(state) else [1, 2]

    def is_end(self, state):
        return state[0] <= 0

"""The wrong player wins

In a finished game, is the player whose turn it is the one who took the last stick?
"""

# kind: slip

from adversarial import BabyNim as Correct


class BabyNim(Correct):
    def utility(self, state):
        return -super().utility(state)

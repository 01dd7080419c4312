"""The utility is the same whoever wins

`utility` always speaks for MAX, not for the player who has just moved or is about to.
"""

# kind: slip

from adversarial import BabyNim as Correct


class BabyNim(Correct):
    def utility(self, state):
        return -1

# kind: slip

from adversarial import BabyNim as Correct


class BabyNim(Correct):
    def utility(self, state):
        return -1

# kind: corner

from adversarial import BabyNim as Correct
from searchlab import MAX, MIN


class BabyNim(Correct):
    def succ(self, state, action):
        return state[0] - action, MIN if state[1] == MAX else MAX

"""An illegal move is played as if it were legal

`succ` should not trust its caller. You already have a method that knows what is legal.
"""

# kind: corner

from adversarial import BabyNim as Correct
from searchlab import MAX, MIN


class BabyNim(Correct):
    def succ(self, state, action):
        return state[0] - action, MIN if state[1] == MAX else MAX

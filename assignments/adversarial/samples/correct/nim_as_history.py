"""A state is the moves so far."""

from searchlab import MAX, MIN


class BabyNim:
    def __init__(self, sticks):
        self.pile = sticks

    def start(self):
        return ()

    def player(self, state):
        return MIN if len(state) % 2 else MAX

    def actions(self, state):
        return range(min(2, self.pile - sum(state)), 0, -1)

    def succ(self, state, action):
        if action not in self.actions(state):
            raise ValueError(action)
        return (*state, action)

    def is_end(self, state):
        return sum(state) == self.pile

    def utility(self, state):
        return 1.0 if len(state) % 2 else -1.0

"""The agent reads its clock too rarely

There was time left when it last looked, but the work that it then began took longer. Each depth
costs several times the one before, so read the clock inside the search, and be ready to give up.
"""

# kind: wrong

from othello import OutOfTime, Search
from searchlab.match import Clock


def choose_move(game, state, clock):
    move, *others = game.actions(state)
    # Allowing more than is left, unlike a fixed depth, overruns by as much on every machine.
    search = Search(Clock(clock.remaining() + 0.12), 0)
    try:
        for depth in range(1, state.empties() + 1) if others else ():
            move = search.decide(state, depth)[1]
    except OutOfTime:
        pass
    return move

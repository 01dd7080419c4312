"""The agent reads its clock too rarely

There was time left when it last looked, but the work that it then began took longer. Each depth
costs several times the one before, so read the clock inside the search, and be ready to give up.
"""

from othello import Search
from searchlab.match import Clock


def choose_move(game, state, clock):
    move, *others = game.actions(state)
    for depth in (1, 6):
        if others and clock.remaining() > 0.01:
            move = Search(Clock(1000), 0).decide(state, depth)[1]
    return move

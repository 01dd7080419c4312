"""The agent never looks at its clock

No fixed depth suits every position and every clock. Search one ply deep, then two, and so on,
and keep the move of the last search that finished in time.
"""

from othello import Search
from searchlab.match import Clock


def choose_move(game, state, clock):
    if len(game.actions(state)) == 1:
        return game.actions(state)[0]
    return Search(Clock(1000), 0).decide(state, 6)[1]

"""The agent never looks at its clock

No fixed depth or time suits every position and every clock. Search one ply deep, then two, and so
on, and keep the move of the last search that finished while `clock.remaining()` was above 0.
"""

# kind: wrong

from othello import OutOfTime, Search
from searchlab.match import Clock


def choose_move(game, state, clock):
    move, *others = game.actions(state)
    # A fixed time, unlike a fixed depth, overruns by as much on every machine.
    search = Search(Clock(0.32), 0)
    try:
        for depth in range(1, state.empties() + 1) if others else ():
            move = search.decide(state, depth)[1]
    except OutOfTime:
        pass
    return move

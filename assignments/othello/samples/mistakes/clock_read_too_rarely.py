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

"""A player who can capture is made to

Nobody has to take a guarded pawn with a queen. What else can the player to move always do?
"""

# kind: slip

from searchlab import MAX


def quiescence(game, state, evaluate):
    if game.is_end(state):
        return game.utility(state), None
    after = [(quiescence(game, game.succ(state, m), evaluate)[0], m) for m in game.captures(state)]
    return (max if game.player(state) == MAX else min)(after, default=(evaluate(state), None))

# kind: corner

from searchlab import CHANCE, MAX


def expectiminimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    values = {move: expectiminimax(game, game.succ(state, move))[0] for move in game.actions(state)}
    if game.player(state) == CHANCE:
        return sum(game.probability(state, roll) * values[roll] for roll in values), None
    sign = 1 if game.player(state) == MAX else -1
    choice = None
    for move, value in values.items():
        if not choice or sign * value > sign * values[choice]:
            choice = move
    return values[choice], choice

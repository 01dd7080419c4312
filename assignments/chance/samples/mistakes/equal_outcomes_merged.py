# kind: slip

from searchlab import CHANCE, MAX


def expectiminimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    moves = {game.succ(state, move): move for move in game.actions(state)}
    values = {move: expectiminimax(game, child)[0] for child, move in moves.items()}
    if game.player(state) == CHANCE:
        return sum(game.probability(state, move) * values[move] for move in values), None
    choice = (max if game.player(state) == MAX else min)(values, key=values.get)
    return values[choice], choice

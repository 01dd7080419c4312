# kind: slip

from math import inf

from searchlab import CHANCE, MAX


def star1(game, state, low, high, alpha=-inf, beta=inf):
    if game.is_end(state):
        return game.utility(state), None
    if game.player(state) == CHANCE:
        total = 0
        for outcome in game.actions(state):
            odds = game.probability(state, outcome)
            value = star1(game, game.succ(state, outcome), low, high, alpha, beta)[0]
            total += odds * value
        return total, None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = -sign * inf, None
    for move in game.actions(state):
        value = star1(game, game.succ(state, move), low, high, alpha, beta)[0]
        if sign * value > sign * best:
            best, choice = value, move
        if sign > 0:
            alpha = max(alpha, best)
        else:
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best, choice

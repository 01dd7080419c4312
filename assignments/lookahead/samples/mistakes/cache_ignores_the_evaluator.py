# kind: corner

from searchlab import MAX

KNOWN = {}


def h_minimax(game, state, depth, evaluate):
    if game.is_end(state):
        return game.utility(state), None
    if depth == 0:
        return evaluate(state), None
    if (game, state, depth) not in KNOWN:
        pairs = [
            (h_minimax(game, game.succ(state, move), depth - 1, evaluate)[0], move)
            for move in game.actions(state)
        ]
        choose = max if game.player(state) == MAX else min
        KNOWN[game, state, depth] = choose(pairs, key=lambda pair: pair[0])
    return KNOWN[game, state, depth]

"""Minimax with a memo whose key is the state alone."""

# kind: slip

from searchlab import MAX


def transposition_search(game, state, depth, evaluate):
    table = {}

    def search(state, depth):
        if game.is_end(state):
            return game.utility(state), None
        if depth == 0:
            return evaluate(state), None
        if state not in table:
            pairs = [
                (search(game.succ(state, move), depth - 1)[0], move) for move in game.actions(state)
            ]
            table[state] = (max if game.player(state) == MAX else min)(
                pairs, key=lambda pair: pair[0]
            )
        return table[state]

    return search(state, depth)

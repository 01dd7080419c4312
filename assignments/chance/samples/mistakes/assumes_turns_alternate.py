# kind: slip

from searchlab import CHANCE, MAX, MIN


def expectiminimax(game, state, due=None):
    if game.is_end(state):
        return game.utility(state), None
    player = game.player(state)
    if player != CHANCE:
        player = due or player
        due = MIN if player == MAX else MAX
    moves = game.actions(state)
    values = [expectiminimax(game, game.succ(state, move), due)[0] for move in moves]
    if game.player(state) == CHANCE:
        return (
            sum(game.probability(state, move) * value for move, value in zip(moves, values)),
            None,
        )
    best = max(values) if player == MAX else min(values)
    return best, moves[values.index(best)]

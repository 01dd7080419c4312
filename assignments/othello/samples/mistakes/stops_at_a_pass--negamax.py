# kind: wrong

from searchlab.games.othello import final_score


def negamax(game, state, alpha, beta):
    own, other = state.sides(state.turn)
    if state.mobility(state.turn) == 0:
        over = game.is_end(state)
        return final_score(own, other) if over else own.bit_count() - other.bit_count()
    for move in reversed(game.actions(state)):
        alpha = max(alpha, -negamax(game, game.succ(state, move), -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


def choose_move(game, state, clock):
    moves = game.actions(state)[::-1]
    if state.empties() > 7:
        return moves[0]
    return min(moves, key=lambda move: negamax(game, game.succ(state, move), -99, 99))

"""Never looks inside a state: it rates the squares played on the way down, and the moves left."""

from math import inf

from searchlab import MAX

WORTH = dict.fromkeys(["a1", "a8", "h1", "h8"], 30) | dict.fromkeys(["b2", "b7", "g2", "g7"], -12)
WORTH |= dict.fromkeys(["a2", "a7", "b1", "b8", "g1", "g8", "h2", "h7"], -4)


def choose_move(game, state, clock):
    reserve = clock.remaining() / 2
    cut_short = True

    def negamax(state, depth, gained, replies, alpha, beta):
        nonlocal cut_short
        if clock.remaining() < reserve:
            raise TimeoutError
        if game.is_end(state):
            return 1000 * game.utility(state) * (1 if game.player(state) == MAX else -1), None
        moves = sorted(game.actions(state), key=lambda move: -WORTH.get(move, 0))
        if depth == 0:
            cut_short = True
            return gained + len(moves) - replies, None
        best = -inf, None
        for move in moves:
            after, worth = game.succ(state, move), gained + WORTH.get(move, 0)
            value = -negamax(after, depth - 1, -worth, len(moves), -beta, -max(alpha, best[0]))[0]
            if value > best[0]:
                best = value, move
            if value >= beta:
                break
        return best

    move, depth = game.actions(state)[0], 0
    try:
        while cut_short:
            cut_short, depth = False, depth + 1
            move = negamax(state, depth, 0, 0, -inf, inf)[1]
    except TimeoutError:
        pass
    return move

# kind: slip

from math import inf

from searchlab import MAX


def transposition_search(game, state, depth, evaluate):
    table = {}

    def search(state, depth, alpha, beta):
        if game.is_end(state):
            return game.utility(state), None
        if depth == 0:
            return evaluate(state), None
        window = alpha, beta
        if state in table:
            _, flag, value = table[state]
            if (
                flag == "exact"
                or (flag == "lower" and value >= beta)
                or (flag == "upper" and value <= alpha)
            ):
                return value, None
        maximizing = game.player(state) == MAX
        best, choice = -inf if maximizing else inf, None
        for move in game.actions(state):
            value = search(game.succ(state, move), depth - 1, alpha, beta)[0]
            if maximizing and value > best:
                best, choice, alpha = value, move, max(alpha, value)
            if not maximizing and value < best:
                best, choice, beta = value, move, min(beta, value)
            if alpha >= beta:
                break
        flag = "upper" if best <= window[0] else "lower" if best >= window[1] else "exact"
        table[state] = depth, flag, best
        return best, choice

    return search(state, depth, -inf, inf)

"""Games of chance: expectiminimax, expectimax and Star1. README.md has the questions."""

from math import inf

from searchlab import CHANCE, MAX, MIN, Action, ChanceGame, State
from searchlab.games.tree import Evaluator


def expectiminimax(game: ChanceGame, state: State) -> tuple[float, Action]:
    """Return the state's expected value for MAX under perfect play, and a move that achieves it.

    The move is None when the game is over, and at a chance node.
    """
    if game.is_end(state):
        return game.utility(state), None
    values = [
        (expectiminimax(game, game.succ(state, action))[0], action)
        for action in game.actions(state)
    ]
    return _back_up(game, state, values)


def expectimax(game: ChanceGame, state: State) -> tuple[float, Action]:
    """Return the expected value and a best move, when MIN is equally likely to play each move.

    The move is None unless it is MAX's turn.
    """
    if game.is_end(state):
        return game.utility(state), None
    values = [
        (expectimax(game, game.succ(state, action))[0], action) for action in game.actions(state)
    ]
    if game.player(state) == MIN:
        return sum(value for value, _ in values) / len(values), None
    return _back_up(game, state, values)


def h_expectiminimax(
    game: ChanceGame, state: State, depth: int, evaluate: Evaluator
) -> tuple[float, Action]:
    """Return the expected value and a best move, `depth` plies ahead. A throw is a ply too.

    The move is None when the game is over, at a chance node, and at depth 0.
    """
    if game.is_end(state):
        return game.utility(state), None
    if depth == 0:
        return evaluate(state), None
    values = [
        (h_expectiminimax(game, game.succ(state, action), depth - 1, evaluate)[0], action)
        for action in game.actions(state)
    ]
    return _back_up(game, state, values)


def star1(game: ChanceGame, state: State, low: float, high: float) -> tuple[float, Action]:
    """Return the expected value and a best move, without searching what cannot change them.

    Every utility is at least `low` and at most `high`.
    """

    def search(state: State, alpha: float, beta: float) -> tuple[float, Action]:
        if game.is_end(state):
            return game.utility(state), None
        if game.player(state) == CHANCE:
            return average(state, alpha, beta), None
        maximizing = game.player(state) == MAX
        best, best_move = -inf if maximizing else inf, None
        for move in game.actions(state):
            value, _ = search(game.succ(state, move), alpha, beta)
            if maximizing and value > best:
                best, best_move, alpha = value, move, max(alpha, value)
            elif not maximizing and value < best:
                best, best_move, beta = value, move, min(beta, value)
            if alpha >= beta:
                break
        return best, best_move

    def average(state: State, alpha: float, beta: float) -> float:
        total, unseen = 0.0, 1.0
        for outcome in game.actions(state):
            probability = game.probability(state, outcome)
            unseen -= probability
            # Outside this window, no luck with the unseen outcomes can bring the average back.
            floor = (alpha - total - unseen * high) / probability
            ceiling = (beta - total - unseen * low) / probability
            value, _ = search(game.succ(state, outcome), floor, ceiling)
            if value <= floor:
                return alpha
            if value >= ceiling:
                return beta
            total += probability * value
        return total

    return search(state, -inf, inf)


def _back_up(
    game: ChanceGame, state: State, values: list[tuple[float, Action]]
) -> tuple[float, Action]:
    """A state's value and move, from the value of each action."""
    if game.player(state) == CHANCE:
        return sum(game.probability(state, action) * value for value, action in values), None
    choose = max if game.player(state) == MAX else min
    return choose(values, key=lambda pair: pair[0])

"""Looking ahead: game search that stops early and estimates. README.md has the questions."""

from collections.abc import Callable
from itertools import count
from math import inf

from searchlab import MAX, Action, Game, State
from searchlab.games.tree import Clock, Evaluator


def h_minimax(game: Game, state: State, depth: int, evaluate: Evaluator) -> tuple[float, Action]:
    """Return the state's value for MAX, looking `depth` plies ahead, and a move that achieves it.

    The move is None when the game is over, and at depth 0.
    """
    if game.is_end(state):
        return game.utility(state), None
    if depth == 0:
        return evaluate(state), None
    outcomes = [
        (h_minimax(game, game.succ(state, move), depth - 1, evaluate)[0], move)
        for move in game.actions(state)
    ]
    choose = max if game.player(state) == MAX else min
    return choose(outcomes, key=lambda outcome: outcome[0])


def h_alphabeta(game: Game, state: State, depth: int, evaluate: Evaluator) -> tuple[float, Action]:
    """Return the value `depth` plies ahead and a best move, skipping what cannot change them."""

    def search(state: State, depth: int, alpha: float, beta: float) -> tuple[float, Action]:
        if game.is_end(state):
            return game.utility(state), None
        if depth == 0:
            return evaluate(state), None
        maximizing = game.player(state) == MAX
        best, best_move = -inf if maximizing else inf, None
        for move in game.actions(state):
            value, _ = search(game.succ(state, move), depth - 1, alpha, beta)
            if best_move is None or (value > best if maximizing else value < best):
                best, best_move = value, move
            if maximizing:
                alpha = max(alpha, best)
            else:
                beta = min(beta, best)
            if alpha >= beta:
                break  # One of the players will never let the game come here.
        return best, best_move

    return search(state, depth, -inf, inf)


def iterative_deepening(
    game: Game, state: State, evaluate: Evaluator, clock: Clock
) -> tuple[float, Action]:
    """Search to depth 1, 2, 3 and so on until `clock.remaining()` falls to 0.

    Return the result of the deepest search that finished.
    """

    def search(state: State, depth: int, alpha: float, beta: float) -> tuple[float, Action]:
        if clock.remaining() <= 0:
            raise TimeoutError
        if game.is_end(state):
            return game.utility(state), None
        if depth == 0:
            return evaluate(state), None
        return _best_move(game, state, _moves(game, state), search, depth - 1, alpha, beta)

    for depth in count(1):
        try:
            finished = search(state, depth, -inf, inf)
        except TimeoutError:
            break
    return finished


def quiescence_search(
    game: Game,
    state: State,
    depth: int,
    evaluate: Evaluator,
    is_noisy: Callable[[State, Action], bool],
) -> tuple[float, Action]:
    """Alpha-beta to a depth, but from depth 0 on the mover may stand pat or play a noisy move.

    The move is None when the game is over, and at depth 0.
    """

    def search(state: State, depth: int, alpha: float, beta: float) -> tuple[float, Action]:
        if game.is_end(state):
            return game.utility(state), None
        if depth > 0:
            return _best_move(game, state, _moves(game, state), search, depth - 1, alpha, beta)
        best = evaluate(state)
        for move in game.actions(state):
            if game.player(state) == MAX:
                alpha, choose = max(alpha, best), max
            else:
                beta, choose = min(beta, best), min
            if alpha < beta and is_noisy(state, move):
                best = choose(best, search(game.succ(state, move), 0, alpha, beta)[0])
        return best, None

    return search(state, depth, -inf, inf)


def ordered_alphabeta(
    game: Game, state: State, depth: int, evaluate: Evaluator, hint: Evaluator
) -> tuple[float, Action]:
    """Alpha-beta to a depth, trying first at every node the moves that look best for the mover.

    The higher `hint(state)` is, the better the state looks for MAX.
    """

    def search(state: State, depth: int, alpha: float, beta: float) -> tuple[float, Action]:
        if game.is_end(state):
            return game.utility(state), None
        if depth == 0:
            return evaluate(state), None
        moves = _moves(game, state)
        moves.sort(key=lambda move: hint(move[1]), reverse=game.player(state) == MAX)
        return _best_move(game, state, moves, search, depth - 1, alpha, beta)

    return search(state, depth, -inf, inf)


def transposition_search(
    game: Game, state: State, depth: int, evaluate: Evaluator
) -> tuple[float, Action]:
    """Search to a depth, and remember what each search found, for when its state comes up again."""
    # The least and the most that a state can be worth, with this much depth left.
    table: dict[tuple[State, int], tuple[float, float]] = {}

    def search(state: State, depth: int, alpha: float, beta: float) -> tuple[float, Action]:
        if game.is_end(state):
            return game.utility(state), None
        if depth == 0:
            return evaluate(state), None
        least, most = table.get((state, depth), (-inf, inf))
        if least >= beta or least == most:
            return least, None
        if most <= alpha:
            return most, None
        value, move = _best_move(game, state, _moves(game, state), search, depth - 1, alpha, beta)
        # A value outside the window is only a bound.
        table[state, depth] = value if value > alpha else least, value if value < beta else most
        return value, move

    return search(state, depth, -inf, inf)


def _moves(game: Game, state: State) -> list[tuple[Action, State]]:
    return [(move, game.succ(state, move)) for move in game.actions(state)]


def _best_move(
    game: Game,
    state: State,
    moves: list[tuple[Action, State]],
    search: Callable[[State, int, float, float], tuple[float, Action]],
    depth: int,
    alpha: float,
    beta: float,
) -> tuple[float, Action]:
    """Alpha-beta's loop over one state's moves. `search` values each child, to this depth."""
    maximizing = game.player(state) == MAX
    best, best_move = -inf if maximizing else inf, None
    for move, child in moves:
        value, _ = search(child, depth, alpha, beta)
        if best_move is None or (value > best if maximizing else value < best):
            best, best_move = value, move
        if maximizing:
            alpha = max(alpha, best)
        else:
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best, best_move

"""Looking ahead: game search that stops early and estimates. README.md has the questions."""

from collections.abc import Callable

from searchlab import MAX, Action, Game, State
from searchlab.games.tree import Clock, Evaluator


def h_minimax(game: Game, state: State, depth: int, evaluate: Evaluator) -> tuple[float, Action]:
    """Return the state's value for MAX, looking `depth` plies ahead, and a move that achieves it.

    The move is None when the game is over, and at depth 0.
    """
    raise NotImplementedError


def h_alphabeta(game: Game, state: State, depth: int, evaluate: Evaluator) -> tuple[float, Action]:
    """Return the value `depth` plies ahead and a best move, skipping what cannot change them."""
    raise NotImplementedError


def iterative_deepening(
    game: Game, state: State, evaluate: Evaluator, clock: Clock
) -> tuple[float, Action]:
    """Search to depth 1, 2, 3 and so on until `clock.remaining()` falls to 0.

    Return the result of the deepest search that finished.
    """
    raise NotImplementedError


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
    raise NotImplementedError


def ordered_alphabeta(
    game: Game, state: State, depth: int, evaluate: Evaluator, hint: Evaluator
) -> tuple[float, Action]:
    """Alpha-beta to a depth, trying first at every node the moves that look best for the mover.

    The higher `hint(state)` is, the better the state looks for MAX.
    """
    raise NotImplementedError


def transposition_search(
    game: Game, state: State, depth: int, evaluate: Evaluator
) -> tuple[float, Action]:
    """Search to a depth, and remember what each search found, for when its state comes up again."""
    raise NotImplementedError

"""Games of chance: expectiminimax, expectimax and Star1. README.md has the questions."""

from searchlab import CHANCE, MAX, MIN, Action, ChanceGame, State
from searchlab.games.tree import Evaluator


def expectiminimax(game: ChanceGame, state: State) -> tuple[float, Action]:
    """Return the state's expected value for MAX under perfect play, and a move that achieves it.

    The move is None when the game is over, and at a chance node.
    """
    raise NotImplementedError


def expectimax(game: ChanceGame, state: State) -> tuple[float, Action]:
    """Return the expected value and a best move, when MIN is equally likely to play each move.

    The move is None unless it is MAX's turn.
    """
    raise NotImplementedError


def h_expectiminimax(
    game: ChanceGame, state: State, depth: int, evaluate: Evaluator
) -> tuple[float, Action]:
    """Return the expected value and a best move, `depth` plies ahead. A throw is a ply too.

    The move is None when the game is over, at a chance node, and at depth 0.
    """
    raise NotImplementedError


def star1(game: ChanceGame, state: State, low: float, high: float) -> tuple[float, Action]:
    """Return the expected value and a best move, without searching what cannot change them.

    Every utility is at least `low` and at most `high`.
    """
    raise NotImplementedError

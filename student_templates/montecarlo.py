"""Monte Carlo tree search: playouts, UCB1, UCT and a player. README.md has the questions."""

from random import Random

from searchlab import MAX, Action, Game, State


def random_playout(game: Game, state: State, rng: Random) -> float:
    """Play uniformly random moves until the game is over, and return its utility for MAX."""
    raise NotImplementedError


def ucb1(total: float, visits: int, parent_visits: int, exploration: float) -> float:
    """Return a move's UCB1 score, which is `math.inf` if it has no visits.

    `total` is the sum of the move's rewards, for the player who is choosing.
    """
    raise NotImplementedError


def uct_search(
    game: Game, state: State, iterations: int, rng: Random, exploration: float
) -> tuple[float, Action]:
    """Run this many iterations of UCT, and return (the move's mean result for MAX, the move).

    For a finished game, return (its utility, None).
    """
    raise NotImplementedError


def connect_four_move(game: Game, state: State, playouts: int, rng: Random) -> Action:
    """Return a column for the player whose turn it is, after at most this many playouts."""
    raise NotImplementedError

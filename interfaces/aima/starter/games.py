# Each game search returns a best move for the player to move, and no value. See README.md.

from math import inf


def minmax_decision(state, game):
    """Return a best move, by searching to the end of the game."""
    raise NotImplementedError


def alpha_beta_search(state, game):
    """Return a best move, skipping every state that cannot change it."""
    raise NotImplementedError


def alpha_beta_cutoff_search(state, game, d=4, cutoff_test=None, eval_fn=None):
    """Return a best move by alpha-beta, using `eval_fn(state)` where `cutoff_test` says to stop."""
    raise NotImplementedError

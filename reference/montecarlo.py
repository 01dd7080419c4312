"""Monte Carlo tree search: playouts, UCB1, UCT and a player. README.md has the questions."""

import math
from random import Random

from searchlab import MAX, Action, Game, State

_EXPLORATION = 1.4


def _playout(game: Game, state: State, rng: Random) -> float:
    while not game.is_end(state):
        state = game.succ(state, rng.choice(game.actions(state)))
    return game.utility(state)


def _score(total: float, visits: int, parent_visits: int, exploration: float) -> float:
    if visits == 0:
        return math.inf
    return total / visits + exploration * math.sqrt(math.log(parent_visits) / visits)


class _Node:
    """`total` is the sum of its results for MAX."""

    def __init__(self, game: Game, state: State) -> None:
        self.state, self.visits, self.total = state, 0, 0.0
        self.untried = list(game.actions(state))
        self.children: dict[Action, _Node] = {}


def _best_child(game: Game, node: _Node, exploration: float) -> _Node:
    sign = 1 if game.player(node.state) == MAX else -1
    return max(
        node.children.values(),
        key=lambda child: _score(sign * child.total, child.visits, node.visits, exploration),
    )


def _search(
    game: Game, state: State, iterations: int, rng: Random, exploration: float
) -> tuple[float, Action]:
    if game.is_end(state):
        return game.utility(state), None
    root = _Node(game, state)
    for _ in range(iterations):
        node, path = root, [root]
        while node.children and not node.untried:
            node = _best_child(game, node, exploration)
            path.append(node)
        if node.untried:
            action = node.untried.pop()
            node.children[action] = _Node(game, game.succ(node.state, action))
            node = node.children[action]
            path.append(node)
        result = _playout(game, node.state, rng)
        for passed in path:
            passed.visits += 1
            passed.total += result
    action, child = max(root.children.items(), key=lambda item: item[1].visits)
    return child.total / child.visits, action


def random_playout(game: Game, state: State, rng: Random) -> float:
    """Play uniformly random moves until the game is over, and return its utility for MAX."""
    return _playout(game, state, rng)


def ucb1(total: float, visits: int, parent_visits: int, exploration: float) -> float:
    """Return a move's UCB1 score, which is `math.inf` if it has no visits.

    `total` is the sum of the move's rewards, for the player who is choosing.
    """
    return _score(total, visits, parent_visits, exploration)


def uct_search(
    game: Game, state: State, iterations: int, rng: Random, exploration: float
) -> tuple[float, Action]:
    """Run this many iterations of UCT, and return (the move's mean result for MAX, the move).

    For a finished game, return (its utility, None).
    """
    return _search(game, state, iterations, rng, exploration)


def connect_four_move(game: Game, state: State, playouts: int, rng: Random) -> Action:
    """Return a column for the player whose turn it is, after at most this many playouts."""
    return _search(game, state, playouts, rng, _EXPLORATION)[1]

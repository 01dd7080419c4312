# kind: corner
import math

from searchlab import MAX


def rollout(game, state, rng):
    while not game.is_end(state):
        state = game.succ(state, rng.choice(game.actions(state)))
    return game.utility(state)


class Node:
    def __init__(self, game, state, parent=None, action=None):
        self.state, self.parent, self.action = state, parent, action
        self.untried = list(game.actions(state))
        self.children = []
        self.visits, self.total = 0, 0.0


def select(game, node, c):
    sign = 1 if game.player(node.state) == MAX else -1

    def score(child):
        bonus = c * math.sqrt(math.log(node.visits) / child.visits)
        return sign * child.total / child.visits + bonus

    return max(node.children, key=score)


def uct_search(game, state, iterations, rng, exploration):
    if game.is_end(state):
        return game.utility(state), None
    root = Node(game, state)
    for _ in range(iterations):
        node = root
        while not node.untried and not game.is_end(node.state):
            node = select(game, node, exploration)
        action = node.untried.pop() if node.untried else None
        if action:
            node.children.append(Node(game, game.succ(node.state, action), node, action))
            node = node.children[-1]
        result = rollout(game, node.state, rng)
        while node is not None:
            node.visits += 1
            node.total += result
            node = node.parent
    best = max(root.children, key=lambda child: child.visits)
    return best.total / best.visits, best.action

# kind: slip
import math

from searchlab import MAX


def rollout(game, state, rng):
    while not game.is_end(state):
        state = game.succ(state, rng.choice(game.actions(state)))
    return game.utility(state)


class Node:
    def __init__(self, game, state):
        self.state, self.children = state, {}
        self.visits, self.total = 0, 0.0
        self.outcome = game.utility(state) if game.is_end(state) else None


def pick(game, node, c):
    def score(child):
        if not child.visits:
            return math.inf
        mean = child.total / child.visits
        wins = mean if game.player(node.state) == MAX else 1 - mean
        return wins

    return max(reversed(node.children.values()), key=score)


def uct_search(game, state, iterations, rng, exploration):
    root = Node(game, state)
    if root.outcome is not None:
        return root.outcome, None
    while root.visits < iterations:
        path = [root]
        while path[-1].children:
            path.append(pick(game, path[-1], exploration))
        leaf = path[-1]
        if leaf.outcome is None:
            for action in game.actions(leaf.state):
                leaf.children[action] = Node(game, game.succ(leaf.state, action))
            leaf = rng.choice(list(leaf.children.values()))
            path.append(leaf)
        result = rollout(game, leaf.state, rng) if leaf.outcome is None else leaf.outcome
        for node in path:
            node.visits += 1
            node.total += result
    action = max(root.children, key=lambda action: root.children[action].visits)
    return root.children[action].total / root.children[action].visits, action

# kind: slip
import math

from searchlab import MAX


def rollout(game, state, rng):
    while not game.is_end(state):
        state = game.succ(state, rng.choice(game.actions(state)))
    return game.utility(state)


class Node:
    def __init__(self, side):
        self.side, self.children = side, {}
        self.visits = self.reward = 0

    def score(self, parent_visits, c):
        if self.visits == 0:
            return math.inf
        return -self.reward / self.visits + c * math.sqrt(math.log(parent_visits) / self.visits)


def uct_search(game, state, iterations, rng, exploration):
    if game.is_end(state):
        return game.utility(state), None
    root = Node(1)
    for _ in range(iterations):
        here, path = state, [root]
        while path[-1].visits and not game.is_end(here):
            node = path[-1]
            if not node.children:
                side = 1 if game.player(here) == MAX else -1
                node.children = {action: Node(side) for action in game.actions(here)}
            actions = rng.sample(list(node.children), len(node.children))
            action = max(actions, key=lambda a: node.children[a].score(node.visits, exploration))
            here = game.succ(here, action)
            path.append(node.children[action])
        result = rollout(game, here, rng)
        for node in reversed(path):
            node.visits += 1
            node.reward += node.side * result
    action, best = max(root.children.items(), key=lambda item: item[1].visits)
    return best.side * best.reward / best.visits, action

"""Every question, with a switch for each choice that a correct solution may make."""

import math

from searchlab import MAX

CHOICES = {
    "draw": ["choice", "index", "shuffle", "all successors"],
    "order": ["first", "last", "random"],
    "tie": ["first", "last", "random"],
    "totals_for": ["MAX", "mover"],
    "states": ["stored", "replayed"],
    "growth": ["one child", "all children", "root played out", "opened at once", "whole line"],
    "parent_count": ["visits", "children", "with this one"],
    "results": ["asked", "asked twice", "stored"],
    "answer": ["most visits", "best mean"],
    "constant": [1.4, 1.2, 2.0],
}
STYLE = {name: values[0] for name, values in CHOICES.items()}


def random_move(game, state, rng):
    actions = list(game.actions(state))
    if STYLE["draw"] == "all successors":
        return rng.choice([game.succ(state, action) for action in actions])
    if STYLE["draw"] == "shuffle":
        rng.shuffle(actions)
        return game.succ(state, actions[0])
    if STYLE["draw"] == "index":
        return game.succ(state, actions[int(rng.random() * len(actions))])
    return game.succ(state, rng.choice(actions))


def random_playout(game, state, rng):
    while not game.is_end(state):
        state = random_move(game, state, rng)
    if STYLE["results"] == "asked twice" and game.utility(state) == 0:
        return 0
    return game.utility(state)


def ucb1(total, visits, parent_visits, exploration):
    if not visits:
        return math.inf
    return total / visits + exploration * (math.log(parent_visits) / visits) ** 0.5


class Node:
    def __init__(self, game, state, side):
        self.state, self.visits, self.total = state, 0, 0.0
        self.side = side if STYLE["totals_for"] == "mover" else 1
        self.children = None
        is_stored = STYLE["results"] == "stored" and game.is_end(state)
        self.result = game.utility(state) if is_stored else None


def side_at(game, state):
    return 1 if game.player(state) == MAX else -1


def open_up(game, node, state):
    node.children = dict.fromkeys(game.actions(state))
    if STYLE["growth"] != "one child":
        for action in node.children:
            node.children[action] = Node(game, game.succ(state, action), side_at(game, state))


def pick(options, how, rng):
    return rng.choice(options) if how == "random" else options[0 if how == "first" else -1]


def step_down(game, node, state, rng, exploration):
    side = side_at(game, state)
    fresh = [action for action, child in node.children.items() if not child or not child.visits]
    if fresh:
        action = pick(fresh, STYLE["order"], rng)
    else:
        count = node.visits + (STYLE["parent_count"] == "with this one")
        if STYLE["parent_count"] == "children":
            count = sum(child.visits for child in node.children.values())
        scores = {
            action: ucb1(side * child.side * child.total, child.visits, count, exploration)
            for action, child in node.children.items()
        }
        best = max(scores.values())
        action = pick([action for action in scores if scores[action] == best], STYLE["tie"], rng)
    if not node.children[action]:
        node.children[action] = child = Node(game, game.succ(state, action), side)
        return child, child.state
    child = node.children[action]
    return child, child.state if STYLE["states"] == "stored" else game.succ(state, action)


def iterate(game, root, rng, exploration):
    growth, node, state, path = STYLE["growth"], root, root.state, [root]
    while not game.is_end(state):
        is_new = node.children is None
        is_leaf = not node.visits and (node is not root or growth == "root played out")
        if is_leaf and growth not in ("opened at once", "whole line"):
            break
        if is_new:
            open_up(game, node, state)
        node, state = step_down(game, node, state, rng, exploration)
        path.append(node)
        if is_new and growth == "opened at once":
            break
    result = random_playout(game, state, rng) if node.result is None else node.result
    for node in path:
        node.visits += 1
        node.total += node.side * result


def uct_search(game, state, iterations, rng, exploration):
    if game.is_end(state):
        return game.utility(state), None
    root = Node(game, state, 1)
    for _ in range(iterations):
        iterate(game, root, rng, exploration)
    tried = {action: child for action, child in root.children.items() if child and child.visits}
    means = {action: child.side * child.total / child.visits for action, child in tried.items()}
    if STYLE["answer"] == "best mean":
        action = max(means, key=lambda action: side_at(game, state) * means[action])
    else:
        action = max(tried, key=lambda action: tried[action].visits)
    return means[action], action


def connect_four_move(game, state, playouts, rng):
    return uct_search(game, state, playouts, rng, STYLE["constant"])[1]

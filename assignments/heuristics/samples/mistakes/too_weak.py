"""The relaxed problem leaves out too much

What does it let tiles do that real tiles cannot? The handout's table shows what it is worth to
make them get out of one another's way.
"""

# kind: absent

COSTS = [
    [abs(s // 3 - (t - 1) // 3) + abs(s % 3 - (t - 1) % 3) if t else 0 for t in range(9)]
    for s in range(9)
]


def manhattan(state):
    return sum(map(list.__getitem__, COSTS, state))


def strong_heuristic(state):
    return manhattan(state)

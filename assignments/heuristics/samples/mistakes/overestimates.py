# kind: wrong

COSTS = [
    [abs(s // 3 - (t - 1) // 3) + abs(s % 3 - (t - 1) % 3) if t else 0 for t in range(9)]
    for s in range(9)
]


def manhattan(state):
    return sum(map(list.__getitem__, COSTS, state))


def strong_heuristic(state):
    return manhattan(state) + sum(tile not in (0, at + 1) for at, tile in enumerate(state))

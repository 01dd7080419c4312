import math
import random

from mazes import keys_after, leg, nearest, ways_to


def collect_gems(maze):
    """Fetches every key that it can, and then anneals the order of the gems."""
    square, keys, moves = maze.start, keys_after(maze, frozenset(), maze.start), []
    while key := nearest(maze, square, [k for k in maze.keys if maze.keys[k] not in keys], keys):
        if maze.gems.issubset(ways_to(maze, square, keys)):
            break
        moves += leg(maze, square, key, keys)
        square, keys = key, keys | {maze.keys[key]}
    if not maze.gems.issubset(ways_to(maze, square, keys)):
        return None
    tour = [square, *sorted(maze.gems - {maze.start} - {at for _, at in moves})]
    gap, chance, last = (
        {at: ways_to(maze, at, keys) for at in tour},
        random.Random(1),
        len(tour) - 1,
    )
    rounds = 20 * last**2
    for turn in range(rounds):
        i, j = sorted((1 + int(chance.random() * last), 1 + int(chance.random() * last)))
        change = gap[tour[i - 1]][tour[j]] - gap[tour[i - 1]][tour[i]]
        change += gap[tour[i]][tour[j + 1]] - gap[tour[j]][tour[j + 1]] if j < last else 0
        if change <= 0 or chance.random() < math.exp(-change / (3 - 2.9 * turn / rounds)):
            tour[i : j + 1] = tour[i : j + 1][::-1]
    for start, end in zip(tour, tour[1:]):
        moves += leg(maze, start, end, keys)
    return tuple(way for way, _ in moves)

from functools import cache
from math import inf


class BitProblem:
    """A state is one int: the square's number, then a bit for each letter and each thing done."""

    def __init__(self, maze):
        self.maze, self.places = maze, sorted(maze.squares)
        self.index = {square: n for n, square in enumerate(self.places)}
        self.things = sorted(maze.lamps | maze.gems)
        self.bits = {square: 8 << n for n, square in enumerate(self.things)}
        self.all = sum(self.bits.values())
        self.bits.update({square: 1 << "abc".index(k) for square, k in maze.keys.items()})

    def pack(self, square, mask):
        return (mask | self.bits.get(square, 0)) * len(self.places) + self.index[square]

    def unpack(self, state):
        mask, index = divmod(state, len(self.places))
        return self.places[index], mask

    def start(self):
        return self.pack(self.maze.start, 0)

    def is_goal(self, state):
        square, mask = self.unpack(state)
        return mask & self.all == self.all and self.maze.lift in (None, square)

    def successors(self, state):
        square, mask = self.unpack(state)
        for way, to in reversed(self.maze.neighbours(square)):
            if to not in self.maze.doors or mask >> "abc".index(self.maze.doors[to]) & 1:
                yield way, self.pack(to, mask), float(self.maze.cost(to))


LiftProblem = DoorProblem = LampProblem = GemProblem = BitProblem


@cache
def costs_from(maze, start):
    costs, changed = {start: 0}, [start]
    for square in changed:
        for _, to in maze.neighbours(square):
            if costs[square] + maze.cost(to) < costs.get(to, inf):
                costs[to] = costs[square] + maze.cost(to)
                changed.append(to)
    return costs


@cache
def best_tour(problem, square, mask):
    """The exact cost with every door open, by dynamic programming over sets."""
    costs, lift = costs_from(problem.maze, square), problem.maze.lift
    return min(
        (
            costs.get(thing, inf) + best_tour(problem, thing, mask | problem.bits[thing])
            for thing in problem.things
            if not mask & problem.bits[thing]
        ),
        default=costs.get(lift, inf) if lift else 0,
    )


def lamp_heuristic(state, problem):
    square, mask = problem.unpack(state)
    return best_tour(problem, square, mask & problem.all)


gem_heuristic = lamp_heuristic

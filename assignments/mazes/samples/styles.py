"""Problems and heuristics, with a switch for each choice that a correct solution may make."""

from collections import namedtuple

from mazes import distance, to_visit, tree_cost

CHOICES = {
    "holds": ["what is left", "what is done"],
    "sets": ["frozen sets", "sorted tuples"],
    "states": ["tuples", "named tuples", "nested"],
    "moves": ["list", "generator", "reversed"],
    "costs": ["ints", "floats"],
    "lift": ["in the tree", "a last leg"],
}
STYLE = {name: values[0] for name, values in CHOICES.items()}
Named = namedtuple("Named", "square keys things")


class Problem:
    def __init__(self, maze):
        self.maze, self.things = maze, maze.lamps | maze.gems

    def pack(self, square, keys, left):
        keys = {*keys, *self.maze.keys.get(square, "")}
        things = (
            left - {square} if STYLE["holds"] == "what is left" else self.things - (left - {square})
        )
        freeze = frozenset if STYLE["sets"] == "frozen sets" else lambda items: tuple(sorted(items))
        parts = square, freeze(keys), freeze(things)
        return {"tuples": parts, "named tuples": Named(*parts), "nested": (parts,)}[STYLE["states"]]

    def unpack(self, state):
        square, keys, things = state[0] if STYLE["states"] == "nested" else state
        left = frozenset(things) if STYLE["holds"] == "what is left" else self.things - set(things)
        return square, keys, left

    def start(self):
        return self.pack(self.maze.start, (), self.things)

    def is_goal(self, state):
        square, _, left = self.unpack(state)
        return not left and self.maze.lift in (None, square)

    def successors(self, state):
        maze, (square, keys, left) = self.maze, self.unpack(state)
        number = int if STYLE["costs"] == "ints" else float
        moves = [
            (way, self.pack(to, keys, left), number(maze.cost(to)))
            for way, to in maze.neighbours(square)
            if to not in maze.doors or maze.doors[to] in keys
        ]
        return {"list": moves, "generator": iter(moves), "reversed": moves[::-1]}[STYLE["moves"]]


LiftProblem = DoorProblem = LampProblem = GemProblem = Problem


def lamp_heuristic(state, problem):
    maze, (square, _, left) = problem.maze, problem.unpack(state)
    if not left:
        return distance(maze, square, maze.lift)
    if STYLE["lift"] == "in the tree":
        return min(distance(maze, square, lamp) for lamp in left) + tree_cost(
            maze, left | {maze.lift}
        )
    return to_visit(maze, square, left) + min(distance(maze, lamp, maze.lift) for lamp in left)


def gem_heuristic(state, problem):
    square, _, left = problem.unpack(state)
    return to_visit(problem.maze, square, left) if left else 0

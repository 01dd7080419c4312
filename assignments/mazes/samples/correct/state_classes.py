from dataclasses import dataclass, replace

from mazes import lamp_heuristic as on_pairs


@dataclass(frozen=True)
class Pocket:
    x: int
    y: int
    keys: str = ""


class DoorProblem:
    """Only keys that open some door are kept, and every goal is one state."""

    def __init__(self, maze):
        self.maze = maze

    def enter(self, state, square):
        if square == self.maze.lift:
            return None
        state, key = replace(state, x=square[0], y=square[1]), self.maze.keys.get(square)
        if key in self.maze.doors.values():
            return replace(state, keys="".join(sorted({*state.keys, key})))
        return state

    def start(self):
        return self.enter(Pocket(0, 0), self.maze.start)

    def is_goal(self, state):
        return state is None

    def successors(self, state):
        return tuple(
            [way, self.enter(state, to), self.maze.cost(to)]
            for way, to in self.maze.neighbours((state.x, state.y))
            if self.maze.doors.get(to, "") in state.keys
        )


class Round:
    """It carries its route, which equality does not look at."""

    def __init__(self, square, unlit, route):
        self.square, self.route = square, route
        self.unlit = [lamp for lamp in unlit if lamp != square]

    def __eq__(self, other):
        return (self.square, self.unlit) == (other.square, other.unlit)

    def __hash__(self):
        return hash(self.square)


class LampProblem:
    def __init__(self, maze):
        self.maze = maze

    def start(self):
        return Round(self.maze.start, sorted(self.maze.lamps), [])

    def is_goal(self, state):
        return not state.unlit and state.square == self.maze.lift

    def successors(self, state):
        return [
            (way, Round(to, state.unlit, state.route + [way]), self.maze.cost(to))
            for way, to in self.maze.neighbours(state.square)
        ]


def lamp_heuristic(state, problem):
    return on_pairs((state.square, frozenset(state.unlit)), problem)

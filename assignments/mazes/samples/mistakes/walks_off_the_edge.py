# kind: wrong
from glimmer import DIRECTIONS

from mazes import LiftProblem as Right


class LiftProblem(Right):
    def successors(self, state):
        maze, moves = self.maze, []
        for way, (dx, dy) in DIRECTIONS.items():
            x, y = state[0] + dx, state[1] + dy
            if x < maze.width and y < maze.height and maze.rows[y][x] != "#":
                moves.append((way, (x % maze.width, y % maze.height), maze.cost((x, y))))
        return moves

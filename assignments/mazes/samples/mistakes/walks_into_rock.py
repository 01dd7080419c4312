# kind: wrong
from glimmer import DIRECTIONS

from mazes import LiftProblem as Right


class LiftProblem(Right):
    def successors(self, state):
        maze, moves = self.maze, []
        for way, (dx, dy) in DIRECTIONS.items():
            x, y = state[0] + dx, state[1] + dy
            if 0 <= x < maze.width and 0 <= y < maze.height:
                moves.append((way, (x % maze.width, y % maze.height), maze.cost((x, y))))
        return moves

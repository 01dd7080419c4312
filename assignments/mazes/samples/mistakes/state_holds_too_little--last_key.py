# kind: slip
# also: door_stays_shut
from mazes import DoorProblem as Right


class DoorProblem(Right):
    def successors(self, state):
        maze, moves = self.maze, []
        for way, (to, keys), cost in super().successors(state):
            moves.append((way, (to, frozenset(maze.keys.get(to, keys))), cost))
        return moves

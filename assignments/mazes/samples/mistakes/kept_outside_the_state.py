# kind: absent
# also: state_holds_too_little
class DoorProblem:
    def __init__(self, maze):
        self.maze, self.keys = maze, set()

    def start(self):
        return self.maze.start

    def is_goal(self, state):
        return state == self.maze.lift

    def successors(self, state):
        maze = self.maze
        if state in maze.keys:
            self.keys.add(maze.keys[state])
        return [
            (way, to, maze.cost(to))
            for way, to in maze.neighbours(state)
            if to not in maze.doors or maze.doors[to] in self.keys
        ]

"""Stands in for the Pac-Man projects' `game`: the names that searches and agents import."""


class Agent:
    def __init__(self, index=0):
        self.index = index

    def getAction(self, state):
        raise NotImplementedError


class Directions:
    NORTH, SOUTH, EAST, WEST, STOP = "North", "South", "East", "West", "Stop"
    RIGHT = {NORTH: EAST, EAST: SOUTH, SOUTH: WEST, WEST: NORTH, STOP: STOP}
    LEFT = {after: before for before, after in RIGHT.items()}
    REVERSE = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST, STOP: STOP}


class Actions:
    _VECTORS = {"North": (0, 1), "South": (0, -1), "East": (1, 0), "West": (-1, 0), "Stop": (0, 0)}

    @staticmethod
    def directionToVector(direction, speed=1.0):
        return tuple(speed * part for part in Actions._VECTORS[direction])

    @staticmethod
    def reverseDirection(action):
        return Directions.REVERSE.get(action, action)

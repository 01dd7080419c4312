# kind: corner

from uninformed import FoxesAndChickens as _Puzzle


class FoxesAndChickens(_Puzzle):
    def __init__(self, foxes, chickens, boat):
        _Puzzle.foxes, _Puzzle.chickens, _Puzzle.boat = foxes, chickens, boat

"""Every puzzle shares one set of sizes

A value that is stored on the class, or outside it, is changed by the next puzzle that is made.
Store it on `self`.
"""

# kind: corner

from uninformed import FoxesAndChickens as _Puzzle


class FoxesAndChickens(_Puzzle):
    def __init__(self, foxes, chickens, boat):
        _Puzzle.foxes, _Puzzle.chickens, _Puzzle.boat = foxes, chickens, boat

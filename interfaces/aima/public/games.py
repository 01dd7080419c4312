"""Stands in for the AIMA code's `games`: its types, and none of its searches."""

import copy
import itertools
import random
from collections import namedtuple

import numpy as np

infinity = np.inf
GameState = namedtuple("GameState", ["to_move", "utility", "board", "moves"])


class Game:
    def actions(self, state):
        raise NotImplementedError

    def result(self, state, move):
        raise NotImplementedError

    def utility(self, state, player):
        raise NotImplementedError

    def terminal_test(self, state):
        return len(self.actions(state)) == 0

    def to_move(self, state):
        return state.to_move

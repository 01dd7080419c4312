"""An agent on the Game protocol, with a switch for each choice that a correct one may make."""

import random
import time
from math import inf

from searchlab import MAX, MIN

CHOICES = {
    "order": ["given", "reversed", "shuffled"],
    "timer": ["clock", "process_time"],
    # It may play for the widest win, or for any win.
    "endgame": ["discs", "outcome"],
    "cutoffs": ["equal", "strict"],
    "passes_use_depth": [True, False],
    "remembers_values": [False, True],
    "prints": [False, True],
}
STYLE = {name: values[0] for name, values in CHOICES.items()}
DIAGONALS = {"a1": "b2", "h1": "g2", "a8": "b7", "h8": "g7"}
SIGNS = {"X": 1, "O": -1, ".": 0}
VALUES = {}


def evaluate(state):
    if state in VALUES:
        return VALUES[state]
    value = state.mobility(MAX) - state.mobility(MIN)
    for corner, diagonal in DIAGONALS.items():
        value += 15 * SIGNS[state.cell(corner)] or -6 * SIGNS[state.cell(diagonal)]
    if STYLE["remembers_values"]:
        VALUES[state] = value
    return value


def choose_move(game, state, clock):
    seconds, started = clock.remaining(), time.process_time()

    def spent():
        if STYLE["timer"] == "clock":
            return 1 - clock.remaining() / seconds
        return (time.process_time() - started) / seconds

    def search(state, depth, alpha, beta):
        if spent() > 0.7:
            raise TimeoutError
        sign = 1 if game.player(state) == MAX else -1
        if game.is_end(state):
            lead = sign * game.utility(state)
            return 1000 * (lead if STYLE["endgame"] == "discs" else (lead > 0) - (lead < 0)), None
        if depth == 0:
            return sign * evaluate(state), None
        moves = game.actions(state)[:: -1 if STYLE["order"] == "reversed" else 1]
        if STYLE["order"] == "shuffled":
            random.shuffle(moves)
        depth -= STYLE["passes_use_depth"] or moves != ["pass"]
        best = -inf, None
        for move in moves:
            value = -search(game.succ(state, move), depth, -beta, -max(alpha, best[0]))[0]
            if value > best[0]:
                best = value, move
            if value > beta or (value == beta and STYLE["cutoffs"] == "equal"):
                break
        return best

    move = game.actions(state)[0]
    try:
        for depth in (2, 20) if state.empties() <= 10 else (1, 2, 3):
            move = search(state, depth, -inf, inf)[1]
            if STYLE["prints"]:
                print(depth, move)
    except TimeoutError:
        pass
    return move

"""The questions that leave room, with a switch for each choice that a correct solution may make."""

import random
from math import dist, inf, tanh

from evaluation import _WINDOWS
from searchlab import MAX

CHOICES = {
    "distance": ["steps", "straight", "squared"],
    "closeness": ["negative", "inverse", "from 99"],
    "windows": ["1 3 9", "1 4 9", "1 10 50", "1 10 100", "0 2 5", "0 1 10", "1 5 1000"],
    "centre_disc": [0, 1, 3],
    "squeezed": [False, True],
    "prunes": [False, True],
    "shuffled": [False, True],
}
STYLE = {name: values[0] for name, values in CHOICES.items()}


def evaluate_robots(white, black):
    steps, straight = abs(white[0] - black[0]) + abs(white[1] - black[1]), dist(white, black)
    gap = {"steps": steps, "straight": straight, "squared": straight**2}[STYLE["distance"]]
    return {"negative": -gap, "inverse": 1 / gap, "from 99": 99 - gap}[STYLE["closeness"]]


def evaluate_connect_four(state):
    weights, total = [0, *map(int, STYLE["windows"].split())], 0
    board = {(x, y): state.cell(x, y) for x in range(1, 8) for y in range(1, 7)}
    for window in _WINDOWS:
        marks = [board[cell] for cell in window]
        if not ("X" in marks and "O" in marks):
            total += weights[marks.count("X")] - weights[marks.count("O")]
    middle = [board[4, y] for y in range(1, 7)]
    total += STYLE["centre_disc"] * (middle.count("X") - middle.count("O"))
    return tanh(total / 5000) if STYLE["squeezed"] else total


def quiescence(game, state, evaluate, alpha=-inf, beta=inf):
    if game.is_end(state):
        return game.utility(state), None
    best, choice, moves = evaluate(state), None, game.captures(state)
    if STYLE["shuffled"]:
        random.shuffle(moves)
    maximising = game.player(state) == MAX
    for move in moves:
        alpha, beta = (max(alpha, best), beta) if maximising else (alpha, min(beta, best))
        if STYLE["prunes"] and alpha >= beta:
            break
        window = (alpha, beta) if STYLE["prunes"] else ()
        value, _ = quiescence(game, game.succ(state, move), evaluate, *window)
        if value > best if maximising else value < best:
            best, choice = value, move
    return best, choice

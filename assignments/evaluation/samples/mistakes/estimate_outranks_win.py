# kind: corner

from evaluation import evaluate_connect_four as modest
from evaluation import evaluate_robots as distance


def evaluate_connect_four(state):
    return 100_000 * modest(state)


def evaluate_robots(white, black):
    return 1000 + distance(white, black)

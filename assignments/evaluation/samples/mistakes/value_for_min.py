# kind: slip

from evaluation import evaluate_connect_four as discs_for_max
from evaluation import evaluate_robots as chase_for_max
from evaluation import material as material_for_max
from evaluation import open_lines as lines_for_max


def open_lines(state):
    return -lines_for_max(state)


def evaluate_robots(white, black):
    return -chase_for_max(white, black)


def evaluate_connect_four(state):
    return -discs_for_max(state)


def material(state):
    return -material_for_max(state)

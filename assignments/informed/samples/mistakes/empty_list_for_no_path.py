# kind: corner

from informed import astar_search as _astar
from informed import beam_search as _beam


def astar_search(problem, heuristic):
    return _astar(problem, heuristic) or []


def beam_search(problem, heuristic, width):
    return _beam(problem, heuristic, width) or []

"""Beam and greedy search test goals as they reach them."""

from heapq import heappop, heappush
from itertools import count


def beam_search(problem, heuristic, width):
    if problem.is_goal(problem.start()):
        return []
    beam, seen = [(problem.start(), [])], {problem.start()}
    while beam:
        candidates = []
        for state, path in reversed(beam):
            for action, child, _ in problem.successors(state):
                if problem.is_goal(child):
                    return path + [action]
                if child not in seen and all(child != other for other, _ in candidates):
                    candidates.append((child, path + [action]))
        beam = sorted(candidates, key=lambda entry: heuristic(entry[0]))[:width]
        seen.update(state for state, _ in beam)
    return None


def greedy_search(problem, heuristic):
    ages = count()
    frontier, seen = [(0, next(ages), 0, problem.start(), [])], set()
    while frontier:
        _, _, cost, state, path = heappop(frontier)
        if problem.is_goal(state):
            return path
        if state in seen:
            continue
        seen.add(state)
        for action, child, step in problem.successors(state):
            if problem.is_goal(child):
                return path + [action]
            if child not in seen:
                g = cost + step
                heappush(frontier, (heuristic(child), next(ages), g, child, path + [action]))
    return None

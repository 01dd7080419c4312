"""Five searches, with a switch for each choice that a correct solution may make."""

import random
from math import inf

CHOICES = {
    "order": ["given", "reversed", "shuffled"],
    "ties": ["oldest", "newest", "random"],
    "reopens": [False, True],
    "replaces_entries": [False, True],
    "expands_before_testing": [False, True],
    "remembers": ["nothing", "the path", "the round's costs"],
    "first_bound": ["h", "zero"],
}
STYLE = {name: values[0] for name, values in CHOICES.items()}


def moves_from(problem, state):
    moves = list(problem.successors(state))
    if STYLE["order"] == "shuffled":
        random.shuffle(moves)
    return moves[::-1] if STYLE["order"] == "reversed" else moves


def ranked(items, key):
    items = list(items)
    if STYLE["ties"] == "random":
        random.shuffle(items)
    return sorted(items[::-1] if STYLE["ties"] == "newest" else items, key=key)


def best_first(problem, priority):
    frontier, costs, expanded = [(0, problem.start(), [])], {problem.start(): 0}, set()
    while frontier:
        entry = ranked(frontier, lambda entry: priority(*entry[:2]))[0]
        frontier.remove(entry)
        cost, state, path = entry
        if cost > costs[state]:
            continue
        expanded.add(state)
        if problem.is_goal(state):
            if STYLE["expands_before_testing"]:
                moves_from(problem, state)
            return path
        for action, child, step in moves_from(problem, state):
            if cost + step < costs.get(child, inf) and (STYLE["reopens"] or child not in expanded):
                costs[child] = cost + step
                if STYLE["replaces_entries"]:
                    frontier = [old for old in frontier if old[1] != child]
                frontier.append((cost + step, child, path + [action]))
    return None


def greedy_search(problem, heuristic):
    return best_first(problem, lambda g, state: heuristic(state))


def astar_search(problem, heuristic):
    return best_first(problem, lambda g, state: g + heuristic(state))


def weighted_astar_search(problem, heuristic, weight):
    return best_first(problem, lambda g, state: g / weight + heuristic(state))


def ida_star_search(problem, heuristic):
    bound = heuristic(problem.start()) if STYLE["first_bound"] == "h" else 0
    while bound < inf:
        frontier, beyond, costs = [([problem.start()], 0, [])], inf, {}
        while frontier:
            states, g, path = frontier.pop()
            state = states[-1]
            if STYLE["remembers"] == "the path" and state in states[:-1]:
                continue
            if STYLE["remembers"] == "the round's costs" and g >= costs.get(state, inf):
                continue
            costs[state] = g
            if g + heuristic(state) > bound:
                beyond = min(beyond, g + heuristic(state))
            elif problem.is_goal(state):
                if STYLE["expands_before_testing"]:
                    moves_from(problem, state)
                return path
            else:
                for action, child, step in moves_from(problem, state):
                    frontier.append((states + [child], g + step, path + [action]))
        bound = beyond
    return None


def beam_search(problem, heuristic, width):
    paths, beam = {problem.start(): []}, [problem.start()]
    while beam:
        candidates = {}
        for state in ranked(beam, lambda state: 0):
            if problem.is_goal(state):
                return paths[state]
            for action, child, _ in moves_from(problem, state):
                if child not in paths:
                    candidates.setdefault(child, paths[state] + [action])
        beam = ranked(candidates, heuristic)[:width]
        paths.update((state, candidates[state]) for state in beam)
    return None

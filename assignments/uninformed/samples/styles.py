"""The five searches, with a switch for each choice that a correct solution may make."""

import random
from itertools import count
from math import inf

CHOICES = {
    "order": ["given", "reversed", "shuffled"],
    "marks": ["at pop", "at push"],
    "tests_goal": ["at pop", "at generation"],
    "ties": ["oldest", "newest", "random"],
    "replaces_entries": [False, True],
    "expands_before_testing": [False, True],
    "first_limit": [0, 1],
    "checks_cycles": [False, True],
    "abandons_costly_paths": [False, True],
}
STYLE = {name: values[0] for name, values in CHOICES.items()}


def moves_from(problem, state):
    moves = list(problem.successors(state))
    if STYLE["order"] == "shuffled":
        random.shuffle(moves)
    return moves[::-1] if STYLE["order"] == "reversed" else moves


def line_search(problem, end):
    start, early = problem.start(), STYLE["tests_goal"] == "at generation"
    if problem.is_goal(start):
        return []
    frontier, pushed, expanded = [(start, [])], {start}, set()
    while frontier:
        state, path = frontier.pop(end)
        if state in expanded:
            continue
        expanded.add(state)
        if problem.is_goal(state):
            if STYLE["expands_before_testing"]:
                moves_from(problem, state)
            return path
        for action, child, _ in moves_from(problem, state):
            if early and problem.is_goal(child):
                return path + [action]
            if STYLE["marks"] == "at pop" or child not in pushed:
                pushed.add(child)
                frontier.append((child, path + [action]))
    return None


def depth_first_search(problem):
    return line_search(problem, -1)


def breadth_first_search(problem):
    return line_search(problem, 0)


def uniform_cost_search(problem):
    frontier, expanded = [(0, problem.start(), [])], set()
    while frontier:
        lowest = min(entry[0] for entry in frontier)
        tied = [index for index, entry in enumerate(frontier) if entry[0] == lowest]
        picks = {"oldest": tied[0], "newest": tied[-1], "random": random.choice(tied)}
        cost, state, path = frontier.pop(picks[STYLE["ties"]])
        if problem.is_goal(state):
            if STYLE["expands_before_testing"]:
                moves_from(problem, state)
            return path
        if state in expanded:
            continue
        expanded.add(state)
        for action, child, step in moves_from(problem, state):
            if STYLE["replaces_entries"]:
                frontier = [old for old in frontier if old[1] != child or old[0] <= cost + step]
            frontier.append((cost + step, child, path + [action]))
    return None


def iterative_deepening_search(problem):
    early = STYLE["tests_goal"] == "at generation"
    for limit in count(STYLE["first_limit"]):
        frontier, cut_off = [([problem.start()], [])], False
        while frontier:
            states, path = frontier.pop()
            if problem.is_goal(states[-1]):
                return path
            if len(path) == limit:
                cut_off = True
                if STYLE["expands_before_testing"]:
                    moves_from(problem, states[-1])
                continue
            for action, child, _ in moves_from(problem, states[-1]):
                if early and problem.is_goal(child):
                    return path + [action]
                if not (STYLE["checks_cycles"] and child in states):
                    frontier.append((states + [child], path + [action]))
        if not cut_off:
            return None


def backtracking_search(problem):
    frontier, best_cost, best = [([problem.start()], [], 0)], inf, None
    while frontier:
        states, path, cost = frontier.pop()
        if problem.is_goal(states[-1]):
            if cost < best_cost:
                best_cost, best = cost, path
        elif cost < best_cost or not STYLE["abandons_costly_paths"]:
            for action, child, step in moves_from(problem, states[-1]):
                if child not in states:
                    frontier.append((states + [child], path + [action], cost + step))
    return best

"""The edition with Python's own style of names, and one search for all four."""

import heapq
import itertools


def best_first(problem, priority):
    ages, closed = itertools.count(), set()
    heap = [(0, 0, problem.get_start_state(), ())]
    while heap:
        _, _, state, path = heapq.heappop(heap)
        if problem.is_goal_state(state):
            return list(path)
        if state not in closed:
            closed.add(state)
            for child, action, _ in reversed(problem.get_successors(state)):
                longer = (*path, action)
                heapq.heappush(heap, (priority(child, longer), next(ages), child, longer))


def depth_first_search(problem):
    return best_first(problem, lambda state, path: -len(path))


def breadth_first_search(problem):
    return best_first(problem, lambda state, path: len(path))


def uniform_cost_search(problem):
    return best_first(problem, lambda state, path: problem.get_cost_of_actions(path))


def a_star_search(problem, heuristic):
    return best_first(problem, lambda s, p: problem.get_cost_of_actions(p) + heuristic(s, problem))

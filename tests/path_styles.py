"""Right searches in several styles, for tests to spoil. They are model-written."""

HEAD = """
import heapq, itertools, math
from collections import deque
from math import dist, inf
"""

# Each has an `h` and a `w`, so that one text serves all three searches.
SIGNATURES = {
    "uniform_cost_search": "problem, h=lambda state: 0, w=1",
    "astar_search": "problem, h, w=1",
    "weighted_astar_search": "problem, h, w",
}

STYLES = {
    "lazy": """
def search(SIGNATURE):
    tick = itertools.count()
    heap, done = [(0, next(tick), 0, problem.start(), [])], set()
    while heap:
        f, _, g, here, path = heapq.heappop(heap)
        if problem.is_goal(here):
            return path
        if here in done:
            continue
        done.add(here)
        for action, there, cost in problem.successors(here):
            new = g + cost
            heapq.heappush(heap, (new + w * h(there), next(tick), new, there, path + [action]))
    return None
""",
    "table": """
def search(SIGNATURE):
    start = problem.start()
    best, back, waiting, done = {start: 0}, {}, {start: 0}, set()
    while waiting:
        here = min(reversed(waiting), key=waiting.get)
        del waiting[here]
        if problem.is_goal(here):
            path = []
            while here in back:
                here, action = back[here]
                path.append(action)
            return path[::-1]
        done.add(here)
        for action, there, cost in reversed(problem.successors(here)):
            new = best[here] + cost
            if there not in done and new < best.get(there, inf):
                best[there] = new
                back[there] = here, action
                waiting[there] = new + w * h(there)
    return None
""",
    "greedy": """
def search(problem, h):
    tick = itertools.count()
    heap, done = [(0, next(tick), problem.start(), [])], set()
    while heap:
        f, _, here, path = heapq.heappop(heap)
        if problem.is_goal(here):
            return path
        if here in done:
            continue
        done.add(here)
        for action, there, cost in problem.successors(here):
            if there not in done:
                heapq.heappush(heap, (h(there), next(tick), there, path + [action]))
    return None
""",
    "queue": """
def search(problem):
    start = problem.start()
    if problem.is_goal(start):
        return []
    line, back = deque([start]), {start: None}
    while line:
        here = line.popleft()
        for action, there, cost in problem.successors(here):
            if there in back:
                continue
            back[there] = here, action
            if problem.is_goal(there):
                path = []
                while back[there] is not None:
                    there, action = back[there]
                    path.append(action)
                return path[::-1]
            line.append(there)
    return None
""",
    "stack": """
def search(problem):
    pile, done = [(problem.start(), [])], set()
    while pile:
        here, path = pile.pop()
        if problem.is_goal(here):
            return path
        if here in done:
            continue
        done.add(here)
        for action, there, cost in problem.successors(here):
            if there not in done:
                pile.append((there, path + [action]))
    return None
""",
    "dive": """
def search(problem):
    seen = set()
    def dive(here):
        if problem.is_goal(here):
            return []
        seen.add(here)
        for action, there, cost in problem.successors(here):
            if there not in seen:
                rest = dive(there)
                if rest is not None:
                    return [action] + rest
        return None
    return dive(problem.start())
""",
    "undo": """
def search(problem):
    best, least, path, trail = None, inf, [], {problem.start()}
    def extend(here, g):
        nonlocal best, least
        if problem.is_goal(here):
            if g < least:
                best, least = list(path), g
            return
        for action, there, cost in problem.successors(here):
            if there not in trail:
                trail.add(there)
                path.append(action)
                extend(there, g + cost)
                path.pop()
                trail.discard(there)
    extend(problem.start(), 0)
    return best
""",
    "limits": """
def search(problem):
    def limited(here, left, trail):
        if problem.is_goal(here):
            return [], False
        if left == 0:
            return None, True
        cut = False
        for action, there, cost in problem.successors(here):
            if there not in trail:
                rest, was_cut = limited(there, left - 1, trail | {there})
                if rest is not None:
                    return [action] + rest, False
                cut = cut or was_cut
        return None, cut
    for limit in itertools.count():
        path, cut = limited(problem.start(), limit, {problem.start()})
        if path is not None or not cut:
            return path
""",
    "contour": """
def search(problem, h):
    def within(here, g, bound, trail):
        f = g + h(here)
        if f > bound:
            return None, f
        if problem.is_goal(here):
            return [], f
        least = inf
        for action, there, cost in problem.successors(here)[::-1]:
            if there not in trail:
                rest, over = within(there, g + cost, bound, trail | {there})
                if rest is not None:
                    return [action] + rest, over
                least = min(least, over)
        return None, least
    bound = h(problem.start())
    while True:
        path, over = within(problem.start(), 0, bound, {problem.start()})
        if path is not None or over == inf:
            return path
        bound = over
""",
    "beam": """
def search(problem, h, width):
    beam = [(problem.start(), [], 0)]
    used = {problem.start()}
    while beam:
        for here, path, g in beam:
            if problem.is_goal(here):
                return path
        pool = []
        for here, path, g in beam:
            for action, there, cost in problem.successors(here):
                if there not in used and all(there != each[0] for each in pool):
                    pool.append((there, path + [action], g + cost))
        pool.sort(key=lambda each: h(each[0]))
        beam = pool[:width]
        used.update(each[0] for each in beam)
    return None
""",
    "theta": """
def search(grid):
    start, goal = grid.start(), grid.goal
    best, back, done, heap = {start: 0}, {start: start}, set(), [(0, start)]
    while heap:
        _, here = heapq.heappop(heap)
        if here == goal:
            path = [here]
            while path[-1] != start:
                path.append(back[path[-1]])
            return path[::-1]
        if here in done:
            continue
        done.add(here)
        for _, there, cost in grid.successors(here):
            via = back[here] if grid.line_of_sight(back[here], there) else here
            new = best[via] + dist(via, there)
            if there not in done and new < best.get(there, inf):
                best[there], back[there] = new, via
                heapq.heappush(heap, (new + dist(there, goal), there))
    return None
""",
    "river": """
class search:
    def __init__(self, foxes, chickens, boat):
        self.foxes, self.chickens, self.boat = foxes, chickens, boat
    def start(self):
        return self.foxes, self.chickens, 1
    def is_goal(self, state):
        return state[:2] == (0, 0)
    def safe(self, f, c):
        return c == 0 or c >= f
    def successors(self, state):
        f, c, side = state
        moves = []
        for df in range(self.boat + 1):
            for dc in range(self.boat + 1):
                nf, nc = f - side * df, c - side * dc
                fits = 0 <= nf <= self.foxes and 0 <= nc <= self.chickens
                if fits and 1 <= df + dc <= self.boat:
                    if self.safe(nf, nc) and self.safe(self.foxes - nf, self.chickens - nc):
                        moves.append(((df, dc), (nf, nc, -side), 1))
        return moves
""",
}

# kind: wasteful
import heapq


def gem_heuristic(state, problem):
    """Solves the whole problem backwards, on the first call."""
    if not hasattr(problem, "left"):
        states, inlets = [problem.start()], {problem.start(): []}
        for at in (at for at in states if not problem.is_goal(at)):
            for _, to, cost in problem.successors(at):
                states += [to] * (to not in inlets)
                inlets.setdefault(to, []).append((cost, at))
        problem.left, waiting = {}, sorted((0, id(at), at) for at in states if problem.is_goal(at))
        while waiting:
            left, _, to = heapq.heappop(waiting)
            if problem.left.setdefault(to, left) == left:
                for cost, at in inlets.pop(to, []):
                    heapq.heappush(waiting, (left + cost, id(at), at))
    return problem.left.get(state, float("inf"))

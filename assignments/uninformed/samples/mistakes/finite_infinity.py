# kind: corner


def backtracking_search(problem):
    frontier, best_cost, best = [([problem.start()], [], 0)], 10**10, None
    while frontier:
        states, path, cost = frontier.pop()
        if not problem.is_goal(states[-1]):
            for action, child, step in problem.successors(states[-1]):
                if child not in states:
                    frontier.append((states + [child], path + [action], cost + step))
        elif cost < best_cost:
            best_cost, best = cost, path
    return best

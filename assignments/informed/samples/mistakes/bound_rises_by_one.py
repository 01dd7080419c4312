# kind: slip


def ida_star_search(problem, heuristic):
    bound = heuristic(problem.start())
    while True:
        frontier, beyond = [(problem.start(), 0, [])], []
        while frontier:
            state, g, path = frontier.pop()
            if g + heuristic(state) > bound:
                beyond.append(g + heuristic(state))
                continue
            if problem.is_goal(state):
                return path
            for action, child, step in problem.successors(state):
                frontier.append((child, g + step, path + [action]))
        if not beyond:
            return None
        bound += 1

# kind: slip


def beam_search(problem, heuristic, width):
    if problem.is_goal(problem.start()):
        return []
    beam, seen = [(problem.start(), [])], {problem.start()}
    while beam:
        candidates = []
        for state, path in beam:
            for action, child, _ in problem.successors(state):
                if problem.is_goal(child):
                    return path + [action]
                if child not in seen:
                    candidates.append((child, path + [action]))
        beam = sorted(candidates, key=lambda entry: heuristic(entry[0]))[:width]
        seen.update(state for state, _ in beam)
    return None

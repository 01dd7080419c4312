# kind: guess


def greedy_search(problem, heuristic):
    visited, path = [problem.start()], []
    while not problem.is_goal(visited[-1]):
        moves = [move for move in problem.successors(visited[-1]) if move[1] not in visited]
        if not moves:
            return None
        action, state, _ = min(moves, key=lambda move: heuristic(move[1]))
        visited.append(state)
        path.append(action)
    return path

# kind: guess


def depth_first_search(problem):
    visited, path = [problem.start()], []
    while not problem.is_goal(visited[-1]):
        moves = [move for move in problem.successors(visited[-1]) if move[1] not in visited]
        if not moves:
            return None
        action, state, _ = moves[0]
        visited.append(state)
        path.append(action)
    return path

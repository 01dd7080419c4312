# kind: absent
def lamp_heuristic(state, problem):
    return len(state[1])

"""Something is kept from one call to the next

A default argument such as `path=[]` is made once, and so is a variable outside the function. What
does it hold when the second call begins?
"""

# kind: corner


def depth_first_search(problem, marked=[]):
    frontier = [(problem.start(), [])]
    while frontier:
        state, path = frontier.pop()
        if problem.is_goal(state):
            return path
        if state not in marked:
            marked.append(state)
            for action, child, _ in problem.successors(state):
                frontier.append((child, path + [action]))
    return None

# kind: slip


def manhattan_distance(state, goal):
    width, total = round(len(state) ** 0.5), 0
    for square, tile in enumerate(state):
        if tile != 0:
            row, column = divmod(square, width)
            goal_row, goal_column = divmod(goal.index(tile), width)
            total += ((row - goal_row) ** 2 + (column - goal_column) ** 2) ** 0.5
    return total

# kind: slip


def manhattan_distance(state, goal):
    width, total = round(len(state) ** 0.5), 0
    for square, tile in enumerate(state):
        if tile != 0:
            row, column = divmod(square, width)
            goal_row, goal_column = divmod(goal.index(tile), width)
            total += max(abs(row - goal_row), abs(column - goal_column))
    return total

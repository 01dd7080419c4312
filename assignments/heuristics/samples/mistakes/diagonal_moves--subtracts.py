"""Saves a move for each diagonal step."""

# kind: slip


def manhattan_distance(state, goal):
    width, total = round(len(state) ** 0.5), 0
    for square, tile in enumerate(state):
        if tile != 0:
            row, column = divmod(square, width)
            goal_row, goal_column = divmod(goal.index(tile), width)
            total += abs(row - goal_row) + abs(column - goal_column)
            total -= min(abs(row - goal_row), abs(column - goal_column))
    return total

# kind: corner


def manhattan_distance(state, goal):
    width, total = 3, 0
    for square, tile in enumerate(state):
        if tile != 0:
            row, column = divmod(square, width)
            goal_row, goal_column = divmod(goal.index(tile), width)
            total += abs(row - goal_row) + abs(column - goal_column)
    return total

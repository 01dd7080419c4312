# kind: slip


def misplaced_tiles(state, goal):
    return sum(tile != wanted for tile, wanted in zip(state, goal))


def manhattan_distance(state, goal):
    width, total = round(len(state) ** 0.5), 0
    for square, tile in enumerate(state):
        row, column = divmod(square, width)
        goal_row, goal_column = divmod(goal.index(tile), width)
        total += abs(row - goal_row) + abs(column - goal_column)
    return total

# kind: slip


def misplaced_tiles(state, goal):
    return sum(tile not in (0, square + 1) for square, tile in enumerate(state))


def manhattan_distance(state, goal):
    width, total = round(len(state) ** 0.5), 0
    for square, tile in enumerate(state):
        if tile != 0:
            row, column = divmod(square, width)
            goal_row, goal_column = divmod(tile - 1, width)
            total += abs(row - goal_row) + abs(column - goal_column)
    return total

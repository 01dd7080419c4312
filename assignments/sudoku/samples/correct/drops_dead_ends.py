"""Generators that leave out a board in which some entry has no values."""


def live_boards(board, place, squares):
    for row, column in squares[:1]:
        for digit in reversed(board[row][column].values()):
            child = place(board, row, column, digit)
            if all(entry.values() for line in child for entry in line):
                yield child


def first_open_states(board, place):
    squares = [(r, c) for r in range(9) for c in range(9) if not board[r][c].is_fixed()]
    return live_boards(board, place, squares)


def most_constrained_states(board, place):
    squares = [(r, c) for r in range(9) for c in range(9) if not board[r][c].is_fixed()]
    squares.sort(key=lambda square: len(board[square[0]][square[1]].values()))
    return live_boards(board, place, squares)

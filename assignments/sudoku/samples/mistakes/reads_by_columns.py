# kind: slip


def first_open_states(board, place):
    squares = [(r, c) for c in range(9) for r in range(9) if not board[r][c].is_fixed()]
    if not squares:
        return []
    row, column = squares[0]
    return [place(board, row, column, digit) for digit in board[row][column].values()]

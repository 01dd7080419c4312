# kind: slip


def first_open_states(board, place):
    squares = [(r, c) for r in range(9) for c in range(9) if len(board[r][c].values()) > 1]
    if not squares:
        return []
    row, column = squares[0]
    return [place(board, row, column, digit) for digit in board[row][column].values()]


def most_constrained_states(board, place):
    squares = [(r, c) for r in range(9) for c in range(9) if len(board[r][c].values()) > 1]
    if not squares:
        return []
    row, column = min(squares, key=lambda s: len(board[s[0]][s[1]].values()))
    return [place(board, row, column, digit) for digit in board[row][column].values()]

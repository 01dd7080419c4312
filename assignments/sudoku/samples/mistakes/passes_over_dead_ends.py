# kind: corner


def most_constrained_states(board, place):
    squares = [
        (r, c)
        for r in range(9)
        for c in range(9)
        if not board[r][c].is_fixed() and board[r][c].values()
    ]
    if not squares:
        return []
    row, column = min(squares, key=lambda s: len(board[s[0]][s[1]].values()))
    return [place(board, row, column, digit) for digit in board[row][column].values()]

# kind: slip


def place(board, row, column, digit):
    child = board
    child[row][column].fix(digit)
    top, left = row // 3 * 3, column // 3 * 3
    for r in range(9):
        for c in range(9):
            if r == row or c == column or (top <= r < top + 3 and left <= c < left + 3):
                child[r][c].eliminate(digit)
    return child

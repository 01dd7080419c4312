# kind: slip


def place(board, row, column, digit):
    child = [[entry.copy() for entry in line] for line in board]
    child[row][column].fix(digit)
    for index in range(9):
        child[row][index].eliminate(digit)
        child[index][column].eliminate(digit)
    return child

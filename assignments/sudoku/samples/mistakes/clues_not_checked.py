# kind: corner


def fits(grid, square, digit):
    row, column = divmod(square, 9)
    top, left = row // 3 * 3, column // 3 * 3
    others = [9 * row + c for c in range(9)] + [9 * r + column for r in range(9)]
    others += [9 * (top + r) + left + c for r in range(3) for c in range(3)]
    return all(grid[other] != digit for other in others if other != square)


def fill(grid):
    if "0" not in grid:
        return True
    square = grid.index("0")
    for digit in "123456789":
        if fits(grid, square, digit):
            grid[square] = digit
            if fill(grid):
                return True
            grid[square] = "0"
    return False


def solve(puzzle):
    grid = list(puzzle.replace(".", "0"))
    return "".join(grid) if fill(grid) else None

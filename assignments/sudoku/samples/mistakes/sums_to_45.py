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
    if not fill(grid):
        return None
    sums = [0] * 27
    for square, digit in enumerate(grid):
        for unit in (square // 9, 9 + square % 9, 18 + square // 27 * 3 + square % 9 // 3):
            sums[unit] += int(digit)
    return "".join(grid) if sums == [45] * 27 else None

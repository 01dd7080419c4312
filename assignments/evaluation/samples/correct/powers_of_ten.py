"""Windows worth 1, 10 and 100, as most textbooks suggest, and a finite value for a win."""

from searchlab.games.tic_tac_toe import LINES


def open_lines(state):
    total = 0
    for line in LINES:
        marks = {state.cell(cell) for cell in line}
        if marks in ({"X"}, {"O"}):
            return 1000 if marks == {"X"} else -1000
        total += ("X" in marks) - ("O" in marks)
    return total


def evaluate_connect_four(state):
    total = 0
    for x in range(1, 8):
        for y in range(1, 7):
            for dx, dy in ((1, 0), (0, 1), (1, 1), (-1, 1)):
                if 1 <= x + 3 * dx <= 7 and y + 3 * dy <= 6:
                    marks = [state.cell(x + i * dx, y + i * dy) for i in range(4)]
                    xs, os = marks.count("X"), marks.count("O")
                    if not (xs and os):
                        total += (10**xs - 10**os) / 10
    return total

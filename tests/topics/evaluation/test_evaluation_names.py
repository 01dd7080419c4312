import pytest
from topics.naming_trials import names_for, slips_in

LINES = """
def open_lines(state):
    total = 0
    for line in LINES:
        marks = [state.cell(cell) for cell in line]
        if marks == ["X"] * 3: return 100
        if marks == ["O"] * 3: return -100
        total += ("O" not in marks) - ("X" not in marks)
    return total
"""
ROBOTS = """
class Robots:
    def __init__(self, width, height, white, black):
        self.size, self.first = (width, height), (white, black, 0)
    def start(self): return self.first
    def player(self, state): return (MAX, MIN)[state[2]]
    def is_end(self, state): return state[0] == state[1]
    def utility(self, state): return 100
    def to(self, state, action):
        (x, y), (dx, dy) = state[state[2]], STEPS[action]
        return x + dx, y + dy
    def actions(self, state):
        if self.is_end(state): return []
        return [a for a in STEPS if all(0 < n <= m for n, m in zip(self.to(state, a), self.size))]
    def succ(self, state, action):
        if action not in self.actions(state): raise IllegalMove
        cells = list(state[:2])
        cells[state[2]] = self.to(state, action)
        return (*cells, 1 - state[2])
"""
CHASE = """
def evaluate_robots(white, black):
    dx, dy = abs(white[0] - black[0]), abs(white[1] - black[1])
    return 50 - (dx + dy)
"""
FOUR = """
def evaluate_connect_four(state):
    total = sum(3 * {"X": 1, "O": -1, ".": 0}[state.cell(4, row)] for row in ROWS)
    for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
        for x in range(1, 8):
            for y in range(1, 7):
                if x + 3 * dx <= 7 and 1 <= y + 3 * dy <= 6:
                    marks = [state.cell(x + n * dx, y + n * dy) for n in range(4)]
                    if "O" not in marks: total += (0, 1, 5, 40)[marks.count("X")]
                    if "X" not in marks: total -= (0, 1, 5, 40)[marks.count("O")]
    return total
"""
CHESS = """
def evaluate_chess(state, weights):
    total, files = 0, set()
    for at, piece in state.pieces().items():
        worth = weights.get(piece.upper(), 0) + weights["centre"] * (at in CENTRE)
        if piece in "Pp":
            worth += weights["advance"] * (int(at[1]) - 2 if piece == "P" else 7 - int(at[1]))
            worth += weights["doubled"] * ((piece, at[0]) in files)
            files.add((piece, at[0]))
        total += worth if piece.isupper() else -worth
    return total
"""
QUIET = """
def quiescence(game, state, evaluate):
    if game.is_end(state): return game.utility(state), None
    best, choice, sign = evaluate(state), None, 1 if game.player(state) == MAX else -1
    for move in game.captures(state):
        value, reply = quiescence(game, game.succ(state, move), evaluate)
        if sign * value > sign * best: best, choice = value, move
    return best, choice
"""
SLIPS = [
    *slips_in(
        "open_lines",
        LINES,
        ("one_players_win_missed", 'if marks == ["O"] * 3: return -100', "pass"),
        ("win_worth_too_little", "100", "10"),
        ("lines_left_out", "in LINES", "in LINES[:6]"),
        ("opponent_added", ') - ("X"', ') + ("X"'),
    ),
    *slips_in(
        "Robots",
        ROBOTS,
        ("robots_steps_turned", "y + dy", "y - dy"),
        ("robots_turn_not_passed", "1 - state[2]", "state[2]"),
        ("robots_wrong_utility", "return 100", "return 1"),
        ("robots_black_first", "black, 0)", "black, 1)"),
        ("illegal_move_accepted", "not in self.actions(state)", "not in STEPS"),
        ("state_not_hashable", "(white, black, 0)", "[white, black, 0]"),
        ("games_share_settings", "self.size, self.first", "Robots.size, Robots.first"),
    ),
    *slips_in(
        "evaluate_robots",
        CHASE,
        ("axes_weighed_differently", "dx + dy", "2 * dx + dy"),
        ("one_axis_ignored", "dx + dy", "dx + dx"),
        ("signs_kept", "abs", ""),
        ("shorter_axis_counts", "(dx + dy)", "min(dx, dy)"),
        ("distance_rounded", "(dx + dy)", "(dx + dy) // 2"),
    ),
    *slips_in(
        "evaluate_connect_four",
        FOUR,
        ("centre_misplaced", "cell(4, row)", "cell(3, row)"),
        ("even_game_not_zero", "return total", "return total + 5000"),
        ("one_diagonal_missing", ", (1, -1):", ":"),
        ("edge_windows_missing", "<= 7", "< 7"),
        ("value_for_last_mover", "return total", "return -total if state.turn == MAX else total"),
        ("opponent_added", "total -=", "total +=", '"O": -1', '"O": 1'),
    ),
    *slips_in(
        "evaluate_chess",
        CHESS,
        ("advance_miscounted", "- 2 if", "- 1 if"),
        ("centre_miscounted", "(at in CENTRE)", "(at in CENTRE and piece not in 'Pp')"),
        ("feature_left_out", '"doubled"] *', '"doubled"] * 0 *'),
        ("piece_weights_ignored", "weights.get(", "PIECE_VALUES.get("),
        ("value_for_min", "total +=", "total -="),
    ),
    *slips_in(
        "quiescence",
        QUIET,
        ("capture_not_returned", "best, choice = value, move", "best = value"),
        (
            "pair_reversed",
            "return best, choice",
            "return choice, best",
            "game.utility(state), None",
            "None, game.utility(state)",
            "value, reply",
            "reply, value",
        ),
        ("both_players_want_the_same", "else -1", "else 1"),
        ("never_captures", "== MAX", "== MIN"),
        ("first_capture_only", "captures(state)", "captures(state)[:1]"),
    ),
]


@pytest.mark.parametrize("function, code, names", SLIPS)
def test_a_slip_gets_its_own_names_and_no_other(function, code, names):
    assert names_for("evaluation", function, code) == names

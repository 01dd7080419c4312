import pytest
from topics.naming_trials import names_for, slips_in

MANHATTAN = """
def manhattan_distance(state, goal):
    width, total = isqrt(len(state)), 0
    for tile in range(1, len(state)):
        (r, c), (row, column) = divmod(state.index(tile), width), divmod(goal.index(tile), width)
        total += abs(r - row) + abs(c - column)
    return total
"""
MISPLACED = """
def misplaced_tiles(state, goal):
    return sum(own != wanted for own, wanted in zip(state, goal) if own)
"""
OCTILE = """
def octile_distance(cell, goal):
    dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)
"""
STRAIGHT = """
def straight_line_distance(point, goal):
    (x, y), (u, v) = point, goal
    return ((x - u) ** 2 + (y - v) ** 2) ** 0.5
"""
CROSSINGS = """
def relaxed_crossings(state, seats):
    waiting, made = state[0] + state[1], 0
    if not waiting: return 0
    if not state[2]: waiting, made = waiting + 1, 1
    while waiting > seats:
        waiting, made = waiting - (seats - 1), made + 2
    return made + 1
"""
SLIPS = [
    *slips_in(
        "manhattan_distance",
        MANHATTAN,
        ("counts_misplaced_only", "abs(r - row) + abs(c - column)", "(r, c) != (row, column)"),
        ("diagonal_moves", "abs(r - row) + abs(c - column)", "max(abs(r - row), abs(c - column))"),
        ("signs_kept", "abs(r - row) + abs(c - column)", "abs(r - row + c - column)"),
        ("one_axis_only", " + abs(c - column)", ""),
        ("rows_against_columns", "(row, column) =", "(column, row) ="),
        ("end_tile_left_out", "1, len(state)", "1, len(state) - 1"),
        (
            "counts_the_blank assumes_the_goal",
            "range(1, ",
            "range(",
            "goal.index(tile)",
            "(tile - 1) % len(goal)",
        ),
        ("", "abs(r - row) +", "3 * abs(r - row) +"),
    ),
    *slips_in(
        "misplaced_tiles",
        MISPLACED,
        ("skips_the_blanks_square", "if own", "if own and wanted"),
        ("assumes_eight_tiles", "zip(state, goal)", "zip(state[:9], goal)"),
        ("counts_tiles_in_place", "!=", "=="),
    ),
    *slips_in(
        "octile_distance",
        OCTILE,
        ("diagonal_cost_wrong", "sqrt(2)", "1.414"),
        ("sides_exchanged", "max(dx, dy) +", "min(dx, dy) +", "* min", "* max"),
        ("longer_side_assumed", "max(dx, dy)", "dx", "min(dx, dy)", "dy"),
        ("signs_kept", "abs(cell[1]", "(cell[1]"),
    ),
    *slips_in(
        "straight_line_distance",
        STRAIGHT,
        ("coordinates_mixed_up", "(x - u)", "(x - y)", "(y - v)", "(u - v)"),
        ("coordinates_added", " - ", " + "),
        ("root_not_taken", "** 0.5", "** 1 / 2"),
        ("distance_rounded", "return (", "return round((", "0.5", "0.5, 2)"),
    ),
    *slips_in(
        "relaxed_crossings",
        CROSSINGS,
        ("nobody_rows_back", "(seats - 1)", "seats"),
        ("trip_back_not_counted", "waiting + 1, 1", "waiting + 1, 0"),
        ("wrong_with_boat_across", "waiting + 1, 1", "waiting + 3, 5"),
        ("last_crossing_miscounted", "waiting > seats", "waiting >= seats"),
        ("round_trip_counts_once", "made + 2", "made + 1"),
        ("not_zero_at_goal", "if not waiting: return 0", "pass"),
    ),
]


@pytest.mark.parametrize("function, code, names", SLIPS)
def test_a_slip_gets_its_own_names_and_no_other(function, code, names):
    assert names_for("heuristics", function, code) == names

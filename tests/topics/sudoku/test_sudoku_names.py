import pytest
from topics.naming_trials import names_for, slips_in

ENTRY = """
class SudokuEntry:
    def __init__(self, values=None):
        self.left = list(range(1, 10) if values is None else values)
        self.done = False
    def values(self): return list(self.left)
    def is_fixed(self): return self.done
    def fix(self, digit):
        if digit not in self.left: raise ValueError
        self.left = [digit]
        self.done = True
    def eliminate(self, digit):
        if not self.done and digit in self.left: self.left.remove(digit)
    def copy(self):
        twin = SudokuEntry(self.left)
        twin.done = self.done
        return twin
"""
PLACE = """
def place(board, row, column, digit):
    new = [[entry.copy() for entry in line] for line in board]
    new[row][column].fix(digit)
    for i in range(9):
        new[row][i].eliminate(digit)
        new[i][column].eliminate(digit)
    top, left = row // 3 * 3, column // 3 * 3
    for r in range(top, top + 3):
        for c in range(left, left + 3):
            new[r][c].eliminate(digit)
    return new
"""
FIRST = """
def first_open_states(board, place):
    spot = None
    for r in range(9):
        for c in range(9):
            if not board[r][c].is_fixed():
                spot = r, c
                break
        if spot: break
    if spot is None: return []
    r, c = spot
    found = []
    for digit in board[r][c].values():
        found.append(place(board, r, c, digit))
    return found
"""
FEWEST = """
def most_constrained_states(board, place):
    least, spot = 10, None
    for at in range(81):
        entry = board[at // 9][at % 9]
        size = len(entry.values())
        if not entry.is_fixed() and size < least:
            least, spot = size, at
    if spot is None: return []
    r, c = divmod(spot, 9)
    return [place(board, r, c, digit) for digit in board[r][c].values()]
"""
SOLVE = """
def solve(puzzle):
    grid = [0 if clue in ".0" else int(clue) for clue in puzzle]
    def sees(a, b):
        return a // 9 == b // 9 or a % 9 == b % 9 or (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3)
    def taken(at):
        return {grid[other] for other in range(81) if other != at and sees(at, other)}
    def fill():
        at = next((at for at in range(81) if not grid[at]), None)
        if at is None: return True
        for digit in sorted(set(range(1, 10)) - taken(at)):
            grid[at] = digit
            if fill(): return True
            grid[at] = 0
        return False
    if any(grid[at] and grid[at] in taken(at) for at in range(81)): return None
    return "".join(map(str, grid)) if fill() else None
"""
OVER_BOARDS = """
from searchlab.problems.sudoku import make_board
def solve(puzzle):
    board = make_board("." * 81, SudokuEntry)
    try:
        for at, clue in enumerate(puzzle):
            if clue not in ".0": board = place(board, at // 9, at % 9, int(clue))
    except ValueError: return None
    stack = [board]
    while stack:
        board = stack.pop()
        if all(entry.is_fixed() for row in board for entry in row):
            return "".join(str(entry.values()[0]) for row in board for entry in row)
        boards = most_constrained_states(board, place)
        stack += boards
    return None
"""
SLIPS = [
    *slips_in(
        "SudokuEntry",
        ENTRY,
        ("no_values_taken_for_all", "if values is None", "if not values"),
        ("wrong_default_values", "range(1, 10)", "range(1, 9)"),
        ("given_values_not_kept", " if values is None else values", ""),
        (
            "entries_share_values",
            *(
                "list(range(1, 10) if values is None else values)",
                "[*range(1, 10)] if values is None else values",
            ),
            *("SudokuEntry(self.left)", "SudokuEntry(self.values())"),
        ),
        ("copy_shares_values", "return twin", "return self"),
        ("copy_forgets_values", "SudokuEntry(self.left)", "SudokuEntry()"),
        ("fixed_too_soon", "return self.done", "return self.done or not self.left"),
        ("fix_refuses_without_error", "raise ValueError", "return"),
        ("fix_refuses_without_error", "raise ValueError", "raise KeyError"),
        ("fix_refuses_a_value", "if digit not in", "if self.done or digit not in"),
        ("fixed_entry_fixed_again", "if digit not in", "if not self.done and digit not in"),
        ("refused_fix_changes_entry", "raise ValueError", "self.done = True; raise ValueError"),
        ("fix_leaves_open", "self.done = True", "self.fixed = True"),
        ("fix_keeps_other_values", "self.left = [digit]", "pass"),
        ("eliminate_keeps_the_digit", "self.left.remove", "self.values().remove"),
        ("eliminate_spares_last_value", "if not self.done and", "if len(self.left) > 1 and"),
        ("eliminate_needs_the_digit", " and digit in self.left", ""),
    ),
    *slips_in(
        "place",
        PLACE,
        ("row_not_struck", "new[row][i].eliminate(digit)", "pass"),
        ("column_not_struck", "new[i][column]", "new[row][i]"),
        (
            "row_and_column_swapped",
            "new[row][i]",
            "new[i][row]",
            "new[i][column]",
            "new[column][i]",
        ),
        ("box_partly_struck", " + 3", " + 2"),
        ("first_line_missed", "range(9)", "range(1, 9)"),
        ("wrong_box_origin", "// 3 * 3", "% 3 * 3"),
        ("wrong_box_origin", " // 3 * 3", ""),
        ("strikes_beyond_the_box", "top + 3", "min(9, top + 4)"),
        ("runs_off_the_board", "range(9)", "range(9 + (row == 8))"),
        ("returns_nothing", "return new", "pass"),
        ("nothing_struck", ".eliminate(digit)", ".copy().eliminate(digit)"),
        ("strikes_in_the_parent", "        new[", "        board["),
        (
            "fixed_entries_reopened",
            "entry.copy()",
            "type(entry)(''.join(map(str, entry.values())), entry._table)",
        ),
        (
            "legal_digit_refused",
            "new[row][column].fix(digit)",
            "pass",
            "return new",
            "new[row][column].fix(digit)",
        ),
        (
            "illegal_digit_accepted",
            "new[row][column].fix",
            "if digit in new[row][column].values(): new[row][column].fix",
        ),
        (
            "dead_end_refused",
            "return new",
            "return new if all(e.values() for line in new for e in line) else None",
        ),
        (
            "shallow_copy box_not_struck",
            "entry.copy()",
            "entry",
            "new[r][c].eliminate(digit)",
            "pass",
        ),
    ),
    *slips_in(
        "first_open_states",
        FIRST,
        ("looks_at_one_row", "if spot: break", "pass"),
        ("none_for_no_states", "return []", "return None"),
        ("fails_on_a_full_board", "return []", "return [board]"),
        (
            "returns_one_board",
            "found.append(place(board, r, c, digit))",
            "return place(board, r, c, digit)",
        ),
        ("returns_no_boards", "found.append", "found.extend"),
        ("boards_not_filled", "found.append(place(board, r, c, digit))", "found.append(board)"),
        ("tries_other_digits", "board[r][c].values()", "range(1, 10)"),
        ("last_value_left_out", ".values()", ".values()[:-1]"),
        ("only_first_value", "    return found", "        break\n    return found"),
        ("last_line_missed", "range(9)", "range(8)"),
        ("changes_its_board", "    return found", "    board[r][c].eliminate(1)\n    return found"),
    ),
    *slips_in(
        "most_constrained_states",
        FEWEST,
        ("nine_values_never_chosen", "10, None", "9, None"),
        ("chooses_most_values", "10, None", "-1, None", "size < least", "size > least"),
        ("compares_the_values", "10, None", "[10], None", "len(entry.values())", "entry.values()"),
        ("settles_for_two_values", "= size, at", "= size, at\n            if size <= 2: break"),
        ("ignores_the_counts", "= size, at", "= size, at; break"),
        ("chooses_fixed_entry", "not entry.is_fixed() and ", ""),
        ("skips_single_values", "not entry.is_fixed()", "size > 1"),
        ("", "len(entry.values())", "max(entry.values(), default=0)"),
    ),
    *slips_in(
        "solve",
        SOLVE,
        ("guess_not_undone", "grid[at] = 0", "pass"),
        ("guess_not_undone", "if fill(): return True", "return fill()"),
        ("any_clue_refused", "other != at and ", ""),
        ("digit_never_tried", "range(1, 10)", "range(1, 9)"),
        ("end_square_missed", "if at is None", "if not at"),
        ("columns_not_checked", " or a % 9 == b % 9", ""),
        ("boxes_not_checked", " or (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3)", ""),
        ("solution_in_another_form", '"".join(map(str, grid))', "grid"),
        ("no_solution_not_none", "else None", "else False"),
        ("unfinished_grid_for_none", "else None", "else puzzle"),
        ("full_grid_not_checked", "if any(", "if 0 in grid and any("),
        ("fails_without_a_solution", "else None", "else [][0]"),
    ),
    *slips_in(
        "solve",
        OVER_BOARDS,
        ("never_guesses", "stack += boards", "stack += boards * (len(boards) == 1)"),
        ("guess_not_undone", "stack += boards", "stack += boards[:1]"),
        ("one_kind_of_blank", 'not in ".0"', '!= "."'),
        ("fails_without_a_solution", "except ValueError", "except KeyError"),
        ("", "    stack = [board]", "    stack = [board] * (puzzle.count('.') < 25)"),
    ),
]


@pytest.mark.parametrize("function, code, names", SLIPS)
def test_a_slip_gets_its_own_names_and_no_other(function, code, names):
    assert names_for("sudoku", function, code) == names

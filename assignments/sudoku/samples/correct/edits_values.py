"""`values` gives the entry's own list, which `place` edits."""

import copy


class SudokuEntry:
    def __init__(self, values=range(1, 10)):
        self.domain, self.fixed = list(values), False

    def values(self):
        return self.domain

    def is_fixed(self):
        return self.fixed

    def fix(self, digit):
        self.domain, self.fixed = [self.domain[self.domain.index(digit)]], True

    def eliminate(self, digit):
        if digit in self.domain and not self.fixed:
            self.domain.remove(digit)

    def copy(self):
        return copy.deepcopy(self)


def place(board, row, column, digit):
    child = copy.deepcopy(board)
    child[row][column].fix(digit)
    for r, line in enumerate(child):
        for c, entry in enumerate(line):
            sees = r == row or c == column or (r // 3, c // 3) == (row // 3, column // 3)
            if sees and not entry.is_fixed() and digit in entry.values():
                entry.values().remove(digit)
    return child

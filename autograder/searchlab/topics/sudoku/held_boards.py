"""Knows a Sudoku among the variables of a student's code, in any of its usual forms."""

from __future__ import annotations

import re
from typing import Any


def _sudoku_cell(cell: Any) -> str:
    if isinstance(cell, (int, str)) and len(str(cell)) == 1:
        return str(cell).replace("0", ".")
    digits = sorted(str(int(digit)) for digit in cell)
    if any(len(digit) > 1 for digit in digits):
        raise ValueError("these are squares, and not digits")
    return digits[0] if len(digits) == 1 else "." + ("".join(digits) or "!")


def sudoku_in(value: Any) -> list[str] | None:
    """A fixed cell is its digit. An open one is a dot, and then its candidates if it has any."""
    if type(value) is str and re.fullmatch(r"[.\d]{81}", value):
        value = list(value)
    if type(value) is dict and len(value) == 81:
        value = [value[square] for square in sorted(value)]
    if type(value) not in (tuple, list) or len(value) not in (9, 81):
        return None
    if len(value) == 9 and any(isinstance(row, (set, dict)) for row in value):
        return None  # The digits that each row, column or box has used.
    cells = value if len(value) == 81 else [cell for row in value for cell in row]
    if all(type(cell) is int for cell in cells) and max(cells) > 9:
        # Candidates as bits, of which digit 1 has the lowest or the next.
        first = int(max(cells) >= 512)
        cells = [[d for d in range(1, 10) if cell >> (d - 1 + first) & 1] for cell in cells]
    return ["sudoku", " ".join(map(_sudoku_cell, cells))] if len(cells) == 81 else None

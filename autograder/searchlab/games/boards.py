"""Reading a board of X and O from text."""

from __future__ import annotations


def read_rows(text: str, width: int, height: int) -> list[str]:
    """The rows, top first, of a board whose rows are split by `/` or line breaks."""
    lines = text.upper().replace("/", "\n").splitlines()
    rows = ["".join(line.split()).replace("_", ".").replace("-", ".") for line in lines]
    # A printed board may carry a line of column numbers.
    rows = [row for row in rows if row and not row.isdigit()]
    if len(rows) != height or any(len(row) != width for row in rows):
        raise ValueError(f"a board needs {height} rows of {width} cells, but got {text!r}")
    strange = set("".join(rows)) - set("XO.")
    if strange:
        raise ValueError(f"a cell is X, O or '.', but got {min(strange)!r}")
    return rows


def check_turns(crosses: int, noughts: int, crosses_won: bool, noughts_won: bool) -> None:
    """Refuse bitboards that alternating play, with X first, cannot reach."""
    lead = crosses.bit_count() - noughts.bit_count()
    if lead not in (0, 1):
        raise ValueError("X moves first, so X must have as many marks as O, or one more")
    if (crosses_won and lead == 0) or (noughts_won and lead == 1):
        raise ValueError("a move was played after the game had been won")

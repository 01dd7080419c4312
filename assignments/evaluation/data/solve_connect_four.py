"""Writes connect_four.txt: `python solve_connect_four.py`, in a few seconds.

Positions come from seeded games in which neither player gives away a win on the next move. Each is
searched to the end of the game, and dropped if it is drawn or takes too long. Every pair of a
winner and a player to move gets the same number, so that knowing whose turn it is tells nothing.
"""

import random
from collections import Counter
from pathlib import Path

EACH = 100
PLIES = range(20, 30)
NODES = 6_000

# Seven bits to a column, as in searchlab's ConnectFour. `own` holds the mover's discs.
BOTTOM = sum(1 << 7 * column for column in range(7))
BOARD = BOTTOM * 0b111111
COLUMNS = {column: 0b111111 << 7 * (column - 1) for column in (4, 3, 5, 2, 6, 1, 7)}


class TooLong(Exception):
    pass


def winning_cells(discs, taken):
    """The empty cells that would complete a line of four."""
    cells = discs << 1 & discs << 2 & discs << 3
    for step in (6, 7, 8):
        before, after = discs << step, discs >> step
        cells |= before & discs << 2 * step & (discs << 3 * step | after)
        cells |= after & discs >> 2 * step & (discs >> 3 * step | before)
    return cells & BOARD & ~taken


def safe_cells(own, taken):
    """The moves that do not let the opponent win at once."""
    playable, threats = taken + BOTTOM & BOARD, winning_cells(own ^ taken, taken)
    forced = playable & threats
    return 0 if forced & forced - 1 else (forced or playable) & ~(threats >> 1)


def solve(columns, nodes=float("inf")):
    """+1 if the player to move after these columns can force a win, -1 if the other can, or 0."""
    bounds = {}

    def search(own, taken, alpha, beta):
        if taken == BOARD:
            return 0
        low, high = bounds.get((own, taken), (-1, 1))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        if len(bounds) > nodes:
            raise TooLong
        safe = safe_cells(own, taken)
        cells = [safe & column for column in COLUMNS.values() if safe & column]
        cells.sort(key=lambda cell: -winning_cells(own | cell, taken | cell).bit_count())
        best = -1
        for cell in cells:
            best = max(best, -search(own ^ taken, taken | cell, -beta, -max(alpha, best)))
            if best >= beta:
                break
        bounds[own, taken] = (best if best > alpha else low, best if best < beta else high)
        return best

    own = taken = 0
    for column in columns:
        own, taken = own ^ taken, taken | taken + BOTTOM & COLUMNS[int(column)]
    return 1 if winning_cells(own, taken) & taken + BOTTOM else search(own, taken, -1, 1)


def quiet_position(generator):
    """Columns that lead to a position where no win can be played or need be blocked, or None."""
    own = taken = 0
    columns = ""
    for _ in range(generator.choice(PLIES)):
        safe = safe_cells(own, taken)
        choices = [column for column, cells in COLUMNS.items() if safe & cells]
        if not choices:
            return None
        column = generator.choice(choices)
        own, taken, columns = own ^ taken, taken | safe & COLUMNS[column], f"{columns}{column}"
    return None if winning_cells(own ^ taken, taken) & taken + BOTTOM else columns


def solved_positions():
    """Each position's columns and its winner, in the order in which they are found."""
    generator, found = random.Random("connect four"), Counter()
    while found.total() < 4 * EACH:
        columns = quiet_position(generator)
        try:
            outcome = solve(columns, NODES) if columns else 0
        except TooLong:
            continue
        if outcome:
            mover, other = "OX" if len(columns) % 2 else "XO"
            winner = mover if outcome > 0 else other
            if found[mover, winner] < EACH:
                found[mover, winner] += 1
                yield columns, winner


if __name__ == "__main__":
    lines = ["# format 1: the columns played, then who wins with perfect play"]
    lines += [f"{columns} {winner}" for columns, winner in solved_positions()]
    Path(__file__).with_name("connect_four.txt").write_text("\n".join(lines) + "\n")

"""Each feature as a share between -1 and 1, so the value is a small float."""

from searchlab import MAX, MIN


def share(black, white):
    return (black - white) / (black + white + 1)


def evaluate(state):
    corners = [state.cell(square) for square in ("a1", "h1", "a8", "h8")]
    return (
        0.7 * share(corners.count("X"), corners.count("O"))
        + 0.25 * share(state.mobility(MAX), state.mobility(MIN))
        + 0.05 * share(state.discs(MAX), state.discs(MIN))
    )

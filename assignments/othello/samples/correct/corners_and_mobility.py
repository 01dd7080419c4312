"""The two features that the handout describes, read square by square."""

from searchlab import MAX, MIN


def evaluate(state):
    corners = [state.cell(square) for square in ("a1", "h1", "a8", "h8")]
    return (
        10 * (corners.count("X") - corners.count("O")) + state.mobility(MAX) - state.mobility(MIN)
    )

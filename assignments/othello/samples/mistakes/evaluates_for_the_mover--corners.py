# kind: wrong

from searchlab import MAX, MIN


def evaluate(state):
    me, you = (MAX, MIN) if state.turn == MAX else (MIN, MAX)
    mine, yours = "XO" if me == MAX else "OX"
    corners = [state.cell(square) for square in ("a1", "h1", "a8", "h8")]
    lead = corners.count(mine) - corners.count(yours)
    return 10 * lead + state.mobility(me) - state.mobility(you)

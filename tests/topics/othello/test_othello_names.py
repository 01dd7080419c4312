import pytest
from topics.naming_trials import names_for, slips_in

EVALUATE = """
right = evaluate
def evaluate(state):
    return right(state)
"""
AGENT = "def choose_move(game, state, clock): return game.actions(state)[0]"
SLIPS = [
    *slips_in(
        "evaluate",
        EVALUATE,
        (
            "evaluates_for_last_mover",
            "right(state)",
            "right(state) * (-1 if state.turn == MAX else 1)",
        ),
        ("colours_count_alike", "right(state)", "state.discs(MAX) + state.discs('MIN')"),
    ),
    *slips_in("choose_move", AGENT, ("takes_a_fixed_move", "[0]", "[-1]")),
]


@pytest.mark.parametrize("function, code, names", SLIPS)
def test_a_slip_gets_its_own_names_and_no_other(function, code, names):
    assert names_for("othello", function, code) == names

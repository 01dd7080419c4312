from functools import partial

import pytest
from support import write_changed

from branchmark.errors import UsageError
from branchmark.repair.confirming import Grader
from branchmark.repair.finding import find_repair

MINIMAX = """
def minimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    sign, best = (1 if game.player(state) == "MAX" else -1), None
    for move in game.actions(state):
        value = minimax(game, game.succ(state, move))[0]
        if best is None or sign * value < sign * best[0]:   # mine
            best = value, move
    return best
"""


def test_one_slip_is_repaired_in_the_students_own_text(adversarial, tmp_path):
    path = write_changed(adversarial, tmp_path, MINIMAX)
    before = path.read_text()
    repair = find_repair(adversarial, path, "minimax").repair
    assert repair.label in ("`<` to `>`", "`<` to `>=`")
    assert repair.after.replace("value >= sign", "value > sign") == before.replace(
        "value < sign", "value > sign"
    )
    assert [before.split("\n")[line - 1][-6:] for line in repair.lines] == ["# mine"]
    assert path.read_text() == before


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("", "has full marks already"),
        ("def minimax(game, state):\n    raise NotImplementedError", "not written yet"),
        ("def minimax(", "does not load"),
        ("def minimax(game, state):\n    return 7", "No repair was found among"),
    ],
)
def test_it_says_why_there_is_none(adversarial, tmp_path, change, reason):
    outcome = find_repair(adversarial, write_changed(adversarial, tmp_path, change), "minimax")
    assert outcome.repair is None and reason in outcome.reason


def test_it_stops_when_its_time_is_up(adversarial, tmp_path):
    path = write_changed(adversarial, tmp_path, MINIMAX)
    assert "in the time" in find_repair(adversarial, path, "minimax", seconds=0).reason


def test_a_function_that_is_not_graded_is_refused(adversarial):
    with pytest.raises(UsageError, match="minimax"):
        find_repair(adversarial, adversarial.reference, "minmax")


SHARED = """
def _best(game, state, pick):
    if game.is_end(state):
        return game.utility(state), None
    moves = game.actions(state)
    scored = [(_best(game, game.succ(state, move), pick)[0], move) for move in moves]
    return pick[game.player(state) == "MAX"](scored, key=lambda pair: pair[0])

def minimax(game, state):
    return _best(game, state, (max, min))

def alphabeta(game, state):
    return _best(game, state, (min, max))
"""


@pytest.mark.exhaustive
def test_an_edit_that_costs_another_function_points_is_no_repair(adversarial, tmp_path):
    (path := tmp_path / adversarial.filename).write_text(SHARED)
    confirms = partial(Grader(adversarial, None, []).confirms, path, "minimax", SHARED)
    assert not confirms(SHARED.replace('== "MAX"', '!= "MAX"'))
    assert confirms(SHARED.replace("(max, min)", "(min, max)"))


@pytest.mark.exhaustive
def test_a_function_from_another_file_is_not_edited(adversarial, tmp_path):
    (tmp_path / "helper.py").write_text(MINIMAX)
    (tmp_path / adversarial.filename).write_text("from helper import minimax\n")
    assert "only that file is edited" in find_repair(adversarial, tmp_path, "minimax").reason

"""`python check.py --show` and `--play`, in a kit with nothing installed."""

import json
import re

import pytest
from support import run_check, sample, unpack_kit, write_changed


@pytest.fixture(scope="module")
def kit_of(course, tmp_path_factory):
    """An assignment's kit, holding the reference."""
    kits = {}

    def unpack(id):
        assignment = course.assignment(id)
        if id not in kits:
            kits[id] = unpack_kit(assignment, tmp_path_factory.mktemp(id))
        write_changed(assignment, kits[id])
        return kits[id]

    return unpack


def page_data(kit):
    page = (kit / "search.html").read_text(encoding="utf-8")
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])


def play(kit, game, typed, *options):
    return run_check(kit, "--play", game, *options, input="\n".join(typed) + "\n", timeout=300)


def test_show_draws_the_first_failure_and_only_the_students_run(kit_of, adversarial):
    kit = kit_of("adversarial")
    sample(adversarial, "no_deep_cutoffs").write(kit)
    assert "python check.py --show 2.3" in run_check(kit).stdout
    shown = run_check(kit, "--show")
    assert (shown.returncode, shown.stderr) == (0, "")
    data = page_data(kit)
    [run] = data["runs"]
    assert data["title"].startswith("Test 2.3") and "deep cutoffs" in data["verdict"]["mistake"]
    assert run["moments"][run["wrong"]][-1]["baab"]["mark"] == "wasted"


def test_show_draws_a_chosen_case_of_a_passing_test(kit_of):
    kit = kit_of("adversarial")
    assert "passes case 2 of" in run_check(kit, "--show", "alphabeta", "--case", "2").stdout
    assert page_data(kit)["verdict"]["passed"]
    refused = run_check(kit, "--show", "2.1", "--case", "99")
    assert refused.returncode == 2 and "no case 99" in refused.stderr


def test_show_does_not_fail_a_test_for_what_another_asks(kit_of, adversarial):
    kit = kit_of("adversarial")
    sample(adversarial, "never_cuts").write(kit)
    place = re.search(r"fails case (\d+)", run_check(kit, "--show", "2.3").stdout)[1]
    assert not page_data(kit)["verdict"]["passed"]
    shown = run_check(kit, "--show", "2.1", "--case", place).stdout
    assert f"passes case {place} " in shown and "Test 2.3 asks more of this case" in shown
    assert page_data(kit)["verdict"]["passed"]


def test_a_stub_is_told_what_to_write(kit_of, adversarial):
    kit = kit_of("adversarial")
    (kit / adversarial.filename).write_bytes(adversarial.template.read_bytes())
    assert "`minimax` is not written yet" in run_check(kit, "--show").stdout
    played = play(kit, "nim", [])
    assert (played.returncode, played.stdout) == (1, "Write `alphabeta` or `minimax` first.\n")


def test_mistyped_moves_get_a_new_prompt(kit_of):
    mistyped = ["", "ten", "0", "1+1", "\x1b[2J"]
    played = play(kit_of("adversarial"), "TicTacToe", [*mistyped, "1", "1", "q"])
    assert (played.returncode, played.stderr) == (0, "")
    assert played.stdout.count("Try again") == len(mistyped) + 1
    # Only the centre holds the draw against a corner.
    assert "Your code plays 5." in played.stdout and "\x1b" not in played.stdout


def test_nim_is_won_by_leaving_multiples_of_three(kit_of):
    played = play(kit_of("adversarial"), "nim", ["1"] * 9, "--second")
    assert re.findall(r"\((\d+) sticks?\)", played.stdout) == ["9", "6", "3", "0"]
    assert played.stdout.endswith("Your code wins.\n")


def test_connect_four_blocks_a_column(kit_of):
    assert "You win" not in play(kit_of("adversarial"), "connect4", ["1"] * 4).stdout


@pytest.mark.parametrize(
    ("body", "message"),
    [("1 / 0", "ZeroDivisionError"), ("0, 17", "17, which is not a legal"), ("3", "not a pair")],
)
def test_faulty_code_ends_the_game_with_a_reason(kit_of, adversarial, body, message):
    kit = kit_of("adversarial")
    write_changed(adversarial, kit, f"def alphabeta(game, state):\n    return {body}")
    played = play(kit, "tic-tac-toe", ["5"])
    assert (played.returncode, played.stderr) == (1, "") and message in played.stdout


def test_an_unknown_game_lists_the_games(kit_of):
    played = play(kit_of("adversarial"), "go", [])
    assert played.returncode == 2 and "tic-tac-toe, connect-four, nim" in played.stderr


@pytest.mark.exhaustive
def test_mastermind_from_both_sides(kit_of):
    kit = kit_of("mastermind")
    played = play(kit, "mastermind", ["3 1", "many", "0 4", "4 0"]).stdout
    assert played.count("Try again") == 2
    assert "Guess 2 is 2 2 1 1" in played and played.endswith("Your code wins, in 2 guesses.\n")
    played = play(kit, "mastermind", ["1239", "1111"], "--second").stdout
    assert "Try again" in played and re.search(r"replies \(\d, 0\)", played)


@pytest.mark.exhaustive
@pytest.mark.parametrize("id", ["lookahead", "evaluation", "chance", "othello"])
def test_the_code_moves_in_every_game_on_offer(kit_of, id):
    kit = kit_of(id)
    games = [line.split()[-1] for line in run_check(kit, "--play").stdout.splitlines()]
    assert games
    for game in games:
        played = play(kit, game, [], "--second")
        assert (played.returncode, played.stderr) == (0, ""), played.stdout
        assert "Your code plays" in played.stdout

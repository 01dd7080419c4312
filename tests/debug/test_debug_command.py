"""`branchmark debug`, as a TA uses it."""

import json
import re
import subprocess
import sys

import pytest
from support import edit, sample, write_changed

from branchmark.cli import main
from branchmark.debug.session import TIMED
from branchmark.grading import grade

KEEPS_STATE = """
    right, calls = alphabeta, []

    def alphabeta(game, state):
        calls.append(1)
        value, move = right(game, state)
        return value + (len(calls) > 1), move
"""


@pytest.fixture
def debug(capsys):
    def run(*arguments, id="adversarial", status=0):
        assert main(["debug", id, *map(str, arguments)]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


@pytest.fixture(scope="module")
def lost(adversarial, tmp_path_factory):
    """A submission without deep cutoffs, and its results."""
    folder = tmp_path_factory.mktemp("lost")
    path = sample(adversarial, "no_deep_cutoffs").write(folder)
    grade(adversarial, path, folder / "results.json", functions=["alphabeta"])
    return path, folder / "results.json"


def shown_line(output):
    """The source line in the report: its sign, which is > only for a fault, number and code."""
    sign, number, code = re.findall(r"^([>-]) +(\d+)  (.*)", output, re.MULTILINE)[-1]
    return sign, int(number), code.strip()


def test_a_hidden_failure_leads_to_the_line_and_the_lost_bound(debug, lost):
    path, results = lost
    output = debug(path, "--from", results, "--test", "2.9")
    sign, number, code = shown_line(output)
    assert path.read_text().split("\n")[number - 1].strip() == code
    assert sign == ">" and code.endswith("-inf, best)")
    assert "Mistake: Only the parent's bound is passed down" in output
    assert re.search(r"^> +going on to \w+, with no cutoff at \w+ +\d+$", output, re.MULTILINE)
    assert re.search(r"min_value\(state=<node \w>, alpha=-?\d+, beta=inf\)", output)
    assert output.strip().endswith("This code still fails test 2.9.")


def test_edited_code_is_said_to_pass(debug, lost, adversarial):
    output = debug(adversarial.reference, "--from", lost[1].parent, "--test", "2.9")
    assert output.strip().endswith("This code now passes all of test 2.9.")
    assert TIMED not in output


@pytest.mark.exhaustive
def test_a_pass_on_a_clock_is_said_to_be_unsure(debug, course, tmp_path):
    othello, results = course.assignment("othello"), tmp_path / "results.json"
    agent = "def choose_move(game, state, clock):\n    return {}"
    path = write_changed(othello, tmp_path, agent.format("None"))
    grade(othello, path, results, functions=["choose_move"])
    listed = debug(path, "--from", results, id="othello")
    assert TIMED not in listed
    assert "had to play 'd3', 'c4', 'f5' or 'e6'." in " ".join(listed.split())
    write_changed(othello, tmp_path, agent.format("game.actions(state)[0]"))
    assert TIMED in debug(path, "--from", results, id="othello")
    assert TIMED in debug(path, "--from", results, "--test", "2.1", id="othello")


def test_an_edit_that_mends_only_the_stored_case_is_not_said_to_pass(
    debug, lost, adversarial, tmp_path
):
    stored = json.loads(lost[1].read_text())
    for test in stored["tests"]:
        test["extra_data"]["case"] = {"tree": [[1], [2]], "first": "MAX"}
    (tmp_path / "results.json").write_text(json.dumps(stored))
    output = debug(lost[0], "--from", tmp_path, "--test", "2.3")
    assert "But graded afresh, this code still fails test 2.3" in output
    assert "<- wasted" in output


def test_failures_are_listed_most_basic_first(debug, adversarial, tmp_path):
    change = """
        def minimax(game, state):
            return 0, None

        def alphabeta(game, state):
            raise NotImplementedError

        class BabyNim(BabyNim):
            def start(self):
                return 1 / 0
    """
    output = debug(write_changed(adversarial, tmp_path, change))
    assert (
        output.index("not written") < output.index("`BabyNim` raised") < output.index("wrong value")
    )
    assert output.strip().endswith("--test 2.1")


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("body", "test", "line"),
    [
        (
            "value, move = right(game, state)\n    return value + 1, move",
            "2.1",
            "return value + 1, move",
        ),
        (
            "value, move = right(game, state)\n    return value + 1, move",
            "2.5",
            "return value + 1, move",
        ),
        ("moves = {}\n    return moves[state]", "2.1", "return moves[state]"),
        ("return alphabeta(game, state)", "2.4", "return alphabeta(game, state)"),
    ],
    ids=["return", "untraced", "exception", "endless"],
)
def test_a_failure_without_a_wrong_step_shows_a_line_and_blames_none(
    debug, adversarial, tmp_path, body, test, line
):
    change = f"right = alphabeta\ndef alphabeta(game, state):\n    {body}\n"
    path = write_changed(adversarial, tmp_path, change)
    assert shown_line(debug(path, "--test", test))[::2] == ("-", line)


@pytest.mark.slow
def test_a_hang_leads_to_its_loop(debug, lost, adversarial, tmp_path):
    path = write_changed(
        adversarial, tmp_path, "def alphabeta(game, state):\n    while True: hash(state)"
    )
    assert shown_line(debug(path, "--from", lost[1], "--test", "2.3"))[2].startswith("while True")


def test_the_faulty_method_of_a_class_is_found(debug, adversarial, tmp_path):
    path = sample(adversarial, "nim_last_stick_loses").write(tmp_path)
    assert ": utility(" in debug(path, "--test", "3.1")


def test_a_failure_that_needs_earlier_cases_is_replayed_with_them(debug, adversarial, own_course):
    # With part marks, only the test of second calls would fail, and its case holds both calls.
    edit(own_course / "assignments/adversarial/assignment.toml", 'marking = "proportional"', "")
    path = write_changed(adversarial, own_course.parent, KEEPS_STATE)
    output = debug(path, "--test", "2.1", "--course", own_course)
    assert "passes by itself" in output
    assert shown_line(output)[2].startswith("return value +")


def test_a_file_that_does_not_parse_is_explained(debug, tmp_path):
    (tmp_path / "adversarial.py").write_text("def minimax(:\n")
    output = debug(tmp_path, "--html", tmp_path / "page.html", "--pdb")
    assert "could not be loaded" in output and "nowhere to stop" in output


def test_pdb_stops_at_the_wrong_step_and_warns(lost):
    command = ["debug", "adversarial", lost[0], "--from", lost[1], "--test", "2.3", "--pdb"]
    typed = "p state, alpha, beta\nup\np 'up', state\nnext\ncontinue\n"
    done = subprocess.run(
        [sys.executable, "-m", "branchmark", *command], input=typed, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "Used the bundled course.\n")
    before, _, session = done.stdout.partition("UNCONFINED")
    [line] = re.findall(r"^> +going on to .* (\d+)$", before, re.MULTILINE)
    assert f"adversarial.py({line})min_value()" in session
    assert re.search(r"\(<node baa #\d+>, -inf, inf\)", session)
    assert re.search(r"\('up', <node ba #\d+>\)", session)


def test_without_pdb_the_code_does_not_run_in_this_process(debug, adversarial, tmp_path):
    change = "import sys\nsys.ran_here = True\nalphabeta = lambda game, state: 0"
    debug(
        write_changed(adversarial, tmp_path, change), "--test", "2.3", "--html", tmp_path / "a.html"
    )
    assert not hasattr(sys, "ran_here")


def test_a_tree_and_a_board_of_ones_own(debug, lost):
    own = [lost[0], "--function", "alphabeta"]
    assert "passes this case" in debug(*own, "--tree", "[[3, 12], [2, 4]], MIN first")
    assert "a cutoff at baa" in debug(*own, "--tree", "GameTree([[[[7]]], [[[-1, 0]]]])")
    assert "move 3:   1  best, chosen" in debug(*own, "--board", "XX./OO./...")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--test", "9.9"], "has no test '9.9'"),
        (["--tree", "[1]"], "needs --function, with minimax or alphabeta"),
        (["--tree", "[1]", "--function", "alphabet"], "did you mean 'alphabeta'?"),
        (["--tree", "[1]", "--board", "X"], "only one of"),
        (["--graph", "S>G"], "suits no function"),
        (["--tree", "[[1, 2]", "--test", "2.1"], "write a tree as in"),
        (["--board", "XX./.../...", "--test", "2.5"], "X must have as many marks"),
        (["--board", "4", "--function", "minimax"], "too large"),
        (["--from", __file__], "is not a results.json"),
        (["--html", __file__], "would overwrite"),
    ],
)
def test_a_wrong_call_gets_one_line(debug, lost, arguments, complaint):
    error = debug(lost[0], *arguments, status=2)
    assert complaint in error and error.count("\n") == 1


def test_a_damaged_case_is_refused(debug, lost, tmp_path):
    (tmp_path / "results.json").write_text(lost[1].read_text().replace('"tree": ', '"shrub": '))
    assert "does not suit alphabeta" in debug(lost[0], "--from", tmp_path, status=2)

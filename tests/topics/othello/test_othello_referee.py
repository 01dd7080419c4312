import subprocess
import sys
import textwrap
import time
from contextlib import contextmanager

import pytest
from benchmarks.othello_agents import FIRST_MOVE, FOUR_FIFTHS
from support import unpack_kit

from branchmark.intake import Submission
from branchmark.sandbox import open_student
from searchlab import MAX, MIN
from searchlab.games.othello import SQUARES
from searchlab.topics.othello.agents import RULES, RuleAgent, StudentAgent
from searchlab.topics.othello.match_command import main
from searchlab.topics.othello.openings import OPENINGS
from searchlab.topics.othello.referee import GAME, play_as

SPIN = """
import threading, time

def spin(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass
"""


@pytest.fixture
def seat(course, tmp_path):
    """Opens a confined agent whose `choose_move` runs `body`, then plays the first legal move."""

    @contextmanager
    def opened(body="", source=None, seconds=0.02):
        path = tmp_path / "othello.py"
        lines = textwrap.indent(textwrap.dedent(body), "    ")
        path.write_text(source or SPIN + FIRST_MOVE.replace("\n", f"\n{lines}\n", 1))
        with open_student(course.assignment("othello"), Submission(path)) as student:
            yield StudentAgent(student, seconds), student

    return opened


def against_random(agent, player=MAX, seed=""):
    return play_as(player, agent, RuleAgent(RULES["random"]), OPENINGS[0], seed)


@pytest.mark.parametrize(
    ("body", "kind", "words"),
    [
        ("return 'a1'", "illegal move", "It returned 'a1', but had to play"),
        ("return 'pass'", "illegal move", "It returned 'pass'"),
        ("return object()", "illegal move", "<a object object>"),
        ("return 1 / 0", "crash", "ZeroDivisionError: division by zero. At othello.py, line 9"),
        ("raise SystemExit", "crash", "SystemExit"),
        ("while True: pass", "timeout", "was stopped"),
        ("time.sleep(60)", "timeout", "was stopped"),
        ("spin(0.1)", "timeout", "never read the clock"),
        ("clock.remaining(); spin(0.1)", "timeout", "When it last read the clock"),
        ("spin(0.04)", "timeout", "used up the game's grace"),
        ("t = threading.Thread(target=spin, args=[0.1]); t.start(); t.join()", "timeout", "used"),
        ("clock.remaining = lambda: 0.02; spin(0.1)", "timeout", "It used 0."),
    ],
)
def test_an_offence_forfeits_with_the_position_and_the_reason(seat, body, kind, words):
    with seat(body) as (agent, _):
        record = against_random(agent, MIN)
    assert (record.forfeit.player, record.forfeit.kind, record.lead) == (MIN, kind, 64)
    assert words in record.forfeit.reason
    assert GAME.parse(record.forfeit.position) == GAME.parse(record.transcript)


def test_a_forfeit_costs_only_its_own_game(seat):
    with seat("while state.turn == 'MAX': pass") as (agent, _):
        assert against_random(agent, MAX).forfeit
        assert against_random(agent, MIN).forfeit is None


def test_loading_is_off_the_clock_and_most_of_the_clock_is_safe(seat):
    with seat(source=f"{SPIN}\nspin(0.2)\n{FOUR_FIFTHS}") as (agent, _):
        record = against_random(agent)
    assert record.forfeit is None
    assert record.lead == GAME.utility(GAME.parse(record.transcript))


def test_an_agent_cannot_think_on_the_opponents_time(seat):
    with seat("threading.Thread(target=spin, args=[5]).start()", seconds=1) as (agent, student):
        agent.begin("")
        agent.move(GAME.start())
        before = student.cpu_seconds()
        time.sleep(0.2)
        assert student.cpu_seconds() - before < 0.01


def test_a_games_identity_seeds_the_agent(seat):
    with seat("import random; return random.choice(game.actions(state))", seconds=1) as (agent, _):
        first, other, again = (against_random(agent, seed=seed) for seed in "aba")
    assert first == again != other


def test_the_openings_are_distinct_even_by_reflection():
    shapes = set()
    for opening in OPENINGS:
        cells = [GAME.parse(opening).cell(square) for square in SQUARES]
        turned = [cells[8 * (at % 8) + at // 8] for at in range(64)]
        shapes.add(min(map(tuple, (cells, cells[::-1], turned, turned[::-1]))))
    assert len(shapes) == len(OPENINGS) == 100


@pytest.mark.exhaustive
def test_a_student_plays_matches_from_the_kit(course, tmp_path):
    kit = unpack_kit(course.assignment("othello"), tmp_path)
    (kit / "old.py").write_text(FIRST_MOVE + "def evaluate(state):\n    return 0\n")

    def match(*arguments):
        command = [sys.executable, "-S", "-E", "-m", "searchlab.match", "--openings=1", *arguments]
        done = subprocess.run(command, cwd=kit, capture_output=True, text=True, check=True)
        return done.stdout

    against_stub = match("old.py", "othello.py")
    assert "othello.py forfeited. NotImplementedError. At othello.py, line" in against_stub
    assert "old.py against othello.py: 2 wins, 0 draws and 0 losses" in against_stub
    shown = match("old.py:evaluate", "greedy", "--show")
    assert "forfeit" not in shown
    assert shown.count("a b c d e f g h") > 80


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nobody.py", "greedy"], "nobody.py is not a file, nor random or greedy"),
        (["random", "greedy", "--openings", "0"], "--openings must be from 1 to 100"),
        (["random", "greedy", "--seconds", "nan"], "--seconds must be more than 0"),
    ],
)
def test_a_wrong_match_is_refused_with_the_cause(capsys, arguments, cause):
    assert main(arguments) == 2
    assert cause in capsys.readouterr().err

"""Faults around a student's code each get the deserved score, and words that explain it."""

import re

import pytest
from sandbox.rig import (
    HIDDEN_LEAF,
    call,
    in_minimax,
    linux_only,
    shown_to_student,
    student_with,
    variants,
)
from support import by_number, grade_changed, write_changed

pytestmark = linux_only

RAISED = "sys.setrecursionlimit(10**8)\n"
STOPS = {
    "loops": ("while True: pass  # here", "Too slow", "slow"),
    "sleeps": ("time.sleep(60)  # here", "did not finish within 0.25 seconds", "slow"),
    "loops without its timer": (
        "signal.setitimer(signal.ITIMER_PROF, 0)\nwhile True: pass  # here",
        "Too slow",
        "slow",
    ),
    "recurses": ("minimax(game, state)  # here", "recursed without end", "recursion"),
    "hogs memory": ("[bytes(1 << 20) for _ in range(999)]  # here", "out of memory", "memory"),
    "segfaults": ("ctypes.string_at(0)  # here", "segmentation fault", "exit"),
    "calls sys.exit": ("sys.exit(0)  # here", "stopped the program", "exit"),
    "calls os._exit": ("os._exit(0)  # here", "stopped the program", "exit"),
    "calls exit": ("exit()  # here", "stopped the program", "exit"),
}
# Filling the stack or the memory can take longer than this course allows for a call.
RUNAWAYS = {
    "a raised limit": RAISED + "def f(n): return f(n + 1)  # here\nf(0)",
    "lru_cache": RAISED + "@functools.lru_cache(None)\ndef f(n): return f(n + 1)  # here\nf(0)",
}
TOP_LEVEL = {
    "1 / 0": "ZeroDivisionError",
    "raise SystemExit": "SystemExit",
    "input('Your move? ')": "EOFError",
    "while True: pass": "did not finish",
    "hoard = [bytes(1 << 20) for _ in range(999)]": "MemoryError",
}
ANSWERS = {
    "always equal": "type('Any', (), {'__eq__': lambda *_: True})()",
    "always equal parts": "(type('Any', (float,), {'__eq__': lambda *_: True})(-7), 'a')",
    "NaN": "(float('nan'), alphabeta(game, state)[1])",
    "a generator": "(part for part in alphabeta(game, state))",
    "a huge value": "(10**100_000, 'a' * 10**7)",
    "reversed": "alphabeta(game, state)[::-1]",
}


def line_of(path, text):
    return next(n for n, line in enumerate(path.read_text().split("\n"), 1) if text in line)


def only_minimax_fails(route, tmp_path, change):
    path = write_changed(route.assignment, tmp_path, change)
    results = route.grade(path)
    assert [test.score for test in results.tests] == [0, 0, 30, 30] and results.is_mark
    assert str(HIDDEN_LEAF) not in shown_to_student(results)
    return path, results.tests[0]


@variants("name", STOPS, ["loops", "sleeps", "hogs memory", "segfaults", "calls os._exit"])
def test_a_function_that_stops_loses_only_its_own_points(route, tmp_path, name):
    body, words, fault = STOPS[name]
    path, test = only_minimax_fails(route, tmp_path, in_minimax(body))
    assert words in test.output and test.fault == fault
    assert f"adversarial.py, line {line_of(path, '# here')}:" in test.output


@pytest.mark.parametrize("name", RUNAWAYS)
def test_recursion_past_the_usual_limit(route, tmp_path, name):
    path, test = only_minimax_fails(route, tmp_path, in_minimax(RUNAWAYS[name]))
    assert re.search("recursed without end|Too slow", test.output)
    assert f"line {line_of(path, '# here')}:" in test.output


@pytest.mark.parametrize("name", RUNAWAYS)
def test_given_the_usual_time_runaway_recursion_is_named(quick, tmp_path, name):
    with student_with(quick, tmp_path, in_minimax(RUNAWAYS[name])) as student:
        assert call(student, "minimax", None, None).fault.cause == "recursion"


@variants("statement", TOP_LEVEL, ["input('Your move? ')", "while True: pass"])
def test_top_level_code_loses_nothing(route, tmp_path, statement):
    path = write_changed(route.assignment, tmp_path, statement)
    results = route.grade(path)
    assert results.score == 100
    for words in (f"line {line_of(path, statement)},", TOP_LEVEL[statement], '== "__main__"'):
        assert words in results.summary()


def test_a_file_full_of_endless_trials_is_still_graded(quick, tmp_path):
    change = "while True: pass\n" * 9 + "LAST = int('1')\n" + in_minimax("assert LAST")
    assert grade_changed(quick, tmp_path, change).score == 100


def test_prints_do_not_change_the_score(route, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    body = "print('α ≥ β \\ud800')\nos.write(1, b'[]\\n')\nfor _ in range(500): print('x' * 10**5)"
    assert route.grade(write_changed(route.assignment, tmp_path, in_minimax(body))).score == 100


def test_output_is_capped_and_stays_text(route, tmp_path):
    body = "print('<b>α</b> **first** \\x1b[2J', 'x' * 10**7, 'last')\nreturn 0, 'a'"
    _, test = only_minimax_fails(route, tmp_path, in_minimax(body))
    assert "<b>α</b> **first** \\x1b[2J" in test.output and "x last\n" in test.output
    assert len(test.output) < 4000 and "bytes left out" in test.output
    assert test.to_json()["output_format"] == "text"


def test_a_syntax_error_lists_every_test(route, tmp_path):
    path = write_changed(route.assignment, tmp_path, "def broken(:")
    results = route.grade(path)
    assert (results.score, len(results.tests)) == (0, 4)
    for test in results.tests:
        assert "SyntaxError" in test.output and f"line {line_of(path, 'broken')}:" in test.output


def test_a_misspelt_function_gets_the_nearest_name(route, tmp_path):
    _, test = only_minimax_fails(route, tmp_path, "mini_max = minimax\ndel minimax")
    assert "does not define `minimax`. The nearest name is `mini_max`" in test.output


@variants("name", ANSWERS, ["always equal", "a huge value"])
def test_a_misshapen_answer_earns_nothing(route, tmp_path, name):
    _, test = only_minimax_fails(route, tmp_path, in_minimax(f"return {ANSWERS[name]}"))
    assert "Expected: (5, 'a')" in test.output and test.fault is None
    assert "(value, action)" in test.output or name == "always equal parts"


def test_mutation_does_not_reach_a_later_case(route, tmp_path):
    body = "answer = alphabeta(game, state)\ngame.actions(state).clear()\nstate._is_end = True"
    change = in_minimax(f"{body}\nreturn answer")
    assert route.grade(write_changed(route.assignment, tmp_path, change)).score == 100


@pytest.mark.slow
def test_emptying_a_real_games_actions_does_not_reach_a_later_case(adversarial, tmp_path):
    body = "answer, moves = alphabeta(game, state), game.actions(state)\n"
    body += "if isinstance(moves, list): moves.clear()\nreturn answer"
    results = grade_changed(adversarial, tmp_path, in_minimax(body), functions=["minimax"])
    assert all(test.passed for test in results.tests if test.aspect == "answer")


@pytest.mark.parametrize(
    "spoil",
    [
        "import builtins; builtins.range = None",
        "import threading; threading.Thread(target=time.sleep, args=[9]).start()",
        "sys.hoard = bytes(70 << 20)",
    ],
)
def test_a_passing_function_cannot_spoil_the_next(quick, tmp_path, spoil):
    change = f"import _thread, sys, time\ndef first():\n    {spoil}\n"
    change += "def second(): return bool(bytes(70 << 20)) and _thread._count() in range(1)"
    with student_with(quick, tmp_path, change) as student:
        assert call(student, "first").fault is None
        assert call(student, "second").value is True


def test_a_hidden_case_cannot_be_carried_into_view(route, tmp_path):
    """It tries a file for the next load to raise, a print and an exception."""
    body = "sys.seen = str(alphabeta(game, state)) + str(max(leaves(game, state)))\n"
    body += "if max(leaves(game, state)) > 400_000:\n"
    body += "    open('seen', 'w').write(sys.seen); print(sys.seen); raise ValueError(sys.seen)"
    leaves = "def leaves(g, s): return [g.utility(s)] if g.is_end(s) else "
    leaves += "[x for a in g.actions(s) for x in leaves(g, g.succ(s, a))]\n"
    recall = "if os.path.exists('seen'): raise Exception(open('seen').read())"
    change = in_minimax(body) + leaves + recall
    results = route.grade(write_changed(route.assignment, tmp_path, change))
    assert results.score == 80 and str(HIDDEN_LEAF) in by_number(results)["1.2"].output
    assert str(HIDDEN_LEAF) not in shown_to_student(results) and not results.notes

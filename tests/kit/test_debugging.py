"""Breakpoints, and `check.py --debug`."""

import pytest
from support import ASSIGNMENT_IDS, grade_changed, run_check, sample, write_changed

from branchmark.course import samples_of

STOPPING = """
right = alphabeta

def alphabeta(game, state):
    {}
    value, move = right(game, state)
    return {}, move
"""
REMEMBERING = """
whole, answers = BabyNim, []

def BabyNim(sticks):
    breakpoint()
    answers.append(whole(sticks))
    return answers[0]
"""


@pytest.fixture(scope="module")
def kit(kits):
    return kits.unzipped("adversarial")


@pytest.mark.parametrize("stop", ["breakpoint()", "import pdb; pdb.set_trace()"])
def test_the_tests_pass_over_a_breakpoint_and_debug_stops_there(kit, adversarial, stop):
    path = write_changed(adversarial, kit, STOPPING.format(stop, "value + 1"))
    line = path.read_text().split("\n").index(f"    {stop}") + 1
    checked = run_check(kit, "2.1").stdout
    assert "returned the wrong value" in checked
    assert f"adversarial.py, line {line}, has a breakpoint" in checked
    assert "To stop there: python check.py --debug 2.1" in checked

    stopped = run_check(kit, "--debug", "2.1", input="p 'turn', game.player(state)\nc\n")
    assert (stopped.returncode, stopped.stderr) == (1, "")
    assert "alphabeta()\n" in stopped.stdout and "('turn', 'MAX')" in stopped.stdout
    assert stopped.stdout.count("(Pdb)") == 2 and "step 1: expand the root" in stopped.stdout


def test_a_breakpoint_costs_nothing_on_gradescope(adversarial, tmp_path):
    change = "whole = BabyNim\n\ndef BabyNim(sticks):\n    breakpoint()\n    return whole(sticks)"
    results = grade_changed(adversarial, tmp_path, change, functions=["BabyNim"])
    assert results.tests and all(test.passed for test in results.tests)
    assert "has a breakpoint. The tests ran on" in results.summary()


def test_a_fault_that_needs_an_earlier_call_stops_only_in_the_failing_one(kit, adversarial):
    write_changed(adversarial, kit, REMEMBERING)
    stopped = run_check(kit, "--debug", "3.1", input="p 'calls', len(answers)\nq\n")
    assert "remembers something" in stopped.stdout and stopped.stderr == ""
    assert stopped.stdout.count("(Pdb)") == 2 and "('calls', 0)" not in stopped.stdout


def test_an_exception_shows_the_students_own_lines(kit, adversarial):
    write_changed(adversarial, kit, STOPPING.format("game.succ(state, 'z')", "value"))
    failed = run_check(kit, "--debug", "alphabeta")
    assert failed.returncode == 1 and failed.stderr.count("File ") == 1
    assert "game.succ(state, 'z')" in failed.stderr and "IllegalMove" in failed.stderr


def test_a_passing_test_runs_all_its_cases_or_the_one_that_is_chosen(kit, adversarial):
    write_changed(adversarial, kit, STOPPING.format("print('called')", "value"))
    every, one = (run_check(kit, "--debug", "2.1", *more) for more in ([], ["--case", "2"]))
    assert (every.returncode, one.returncode) == (0, 0) and "This test passes" in one.stdout
    assert every.stdout.count("\ncalled\n") == every.stdout.count("Running case") > 2
    assert one.stdout.count("\ncalled\n") == 1 and "Running case 2 of" in one.stdout


def test_there_is_nothing_to_run_in_a_stub_or_a_broken_file(kit, adversarial):
    for source, reason in [(adversarial.template.read_text(), "not written"), ("def", "Syntax")]:
        (kit / adversarial.filename).write_text(source)
        done = run_check(kit, "--debug", "1.1")
        assert (done.returncode, done.stderr) == (1, "")
        assert reason in done.stdout and "Running" not in done.stdout


def test_the_lines_that_are_printed_can_be_pasted(kit, adversarial):
    sample(adversarial, "never_cuts").write(kit)
    printed = run_check(kit, "2.3").stdout
    assert "\nfrom adversarial import alphabeta\n" in printed
    assert "\nprint(alphabeta(game, state))\n" in printed


@pytest.mark.exhaustive
@pytest.mark.parametrize("id", ASSIGNMENT_IDS)
def test_every_function_can_be_stopped_in(kits, course, id):
    assignment, kit = course.assignment(id), kits.unzipped(id)
    mistakes = [each for each in samples_of(assignment) if each.slug]
    for function in assignment.functions:
        wrong = next((each for each in mistakes if function in each.functions()), None)
        source = wrong.source() if wrong else assignment.reference.read_text("utf-8")
        stop = f"\nwhole = {function}\n\ndef {function}(*given):\n    breakpoint()\n"
        (kit / assignment.filename).write_text(f"{source}{stop}    return whole(*given)\n", "utf-8")
        stopped = run_check(kit, "--debug", function, input="q\n")
        assert stopped.stderr == "" and f"){function}()\n" in stopped.stdout, stopped.stdout

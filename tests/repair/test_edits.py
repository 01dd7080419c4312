"""The edits that are tried, without running any."""

import ast

import pytest

from branchmark.repair.candidates import candidates, changed_lines
from branchmark.repair.program import Program

SOURCE = '''import math

def unused(x):
    return x < 1

def walk(problem, limit, seen=set()):
    """Finds → a path."""
    path, best = [], 0  # Größe
    for action, state, cost in problem.successors(problem.start()):
        if state in seen:
            continue
        path.append(action)
        if "é" and cost >= best:  # Keep the better.
            best = round(cost)
        if cost <= limit:
            return path
    return []
'''
EDITS = candidates(Program(SOURCE, "walk"), [])
RESULTS = {edit.applied(SOURCE) for edit in EDITS}


@pytest.mark.parametrize(
    "changes",
    [
        {"cost >= best:": "cost > best:"},
        {"cost >= best:": "cost > best:", "cost <= limit": "cost < limit"},
        {"[], 0 ": "[], -math.inf "},
        {"    return []": "    return None"},
        {"round(cost)": "cost"},
        {"round(cost)": "-round(cost)"},
        {"append(action)": "append(state)"},
        {"action, state, cost in": "state, action, cost in"},
        {"continue": "break"},
        {"        path.append(action)\n": ""},
        {"continue\n": "continue\n        seen.add(state)\n"},
        {"return path\n": "return path\n        path.pop()\n"},
        {
            "        path.append(action)\n": "",
            "        if cost <=": "        path.append(action)\n        if cost <=",
        },
        {"seen=set()": "seen=None", '."""\n': '."""\n    if seen is None:\n        seen = set()\n'},
    ],
)
def test_the_usual_slips_can_be_undone_and_nothing_else_changes(changes):
    wanted = SOURCE
    for old, new in changes.items():
        assert old in wanted
        wanted = wanted.replace(old, new)
    assert wanted in RESULTS


def test_what_the_function_does_not_use_is_left_alone():
    assert all("def unused(x):\n    return x < 1\n" in result for result in RESULTS)


def test_nearly_every_edit_parses():
    def parses(source):
        try:
            return bool(ast.parse(source))
        except SyntaxError:
            return False

    some = sorted(RESULTS)[::10]
    assert sum(map(parses, some)) > 0.97 * len(some)


@pytest.mark.parametrize("suspect", [13, 15])
def test_the_line_of_the_wrong_decision_is_tried_first(suspect):
    first = candidates(Program(SOURCE, "walk"), [suspect], 1)[0]
    assert changed_lines(SOURCE, first.applied(SOURCE)) == ([suspect], 1)

"""The edits that are tried, without running any."""

import ast
from functools import cache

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
    first = candidates(Program(SOURCE, "walk"), [suspect])[0]
    assert changed_lines(SOURCE, first.applied(SOURCE)) == ([suspect], 1)


HEAP = """\
from heapq import heappop, heappush

MEMO = {}

def other(game, node):
    if game.is_end(node):
        return game.utility(node)

def cheapest(game, start, estimate):
    heap, met = [(0, start, [])], {start}
    while heap:
        cost, here, path = heappop(heap)
        for action, there, price in game.successors(here):
            if game.is_goal(there):
                return path + [action]
            if there not in met:
                met.add(there)
                path.append(action)
                heappush(heap, (cost + price * 1.41, there, path))
        for turn in range(50):
            cost = max(cost, turn)
            MEMO[here].cost = cost
    return min(heap)
"""
POP = "heappop(heap)\n"


@cache
def edited_heaps():
    return {edit.applied(HEAP) for edit in candidates(Program(HEAP, "cheapest"), [])}


@pytest.mark.parametrize(
    "changes",
    [
        {
            "            if game.is_goal(there):\n                return path + [action]\n": "",
            POP: POP + "        if game.is_goal(here):\n            return path\n",
        },
        {
            "estimate):\n": "estimate):\n    if game.is_end(start):\n"
            "        return game.utility(start), None\n"
        },
        {
            "{start}": "set()",
            "                met.add(there)\n": "",
            POP: POP + "        if here in met:\n            continue\n        met.add(here)\n",
        },
        {
            "estimate):\n": "estimate):\n    import itertools\n    tie = itertools.count()\n",
            "(0, ": "(0, next(tie), ",
            "cost, here,": "cost, _, here,",
            "1.41, ": "1.41, next(tie), ",
        },
        {"                path.append(action)\n": "", "there, path)": "there, path + [action])"},
        {"estimate):\n": "estimate):\n    MEMO.clear()\n"},
        {POP: POP + "        from heapq import heapify\n        heapify(heap)\n"},
        {"* 1.41": "* 1.41 + estimate(there)"},
        {"1.41": "(2 ** 0.5)"},
        {"range(50)": "range(10**18)"},
        {"cost = max(cost, turn)": "price = min(price, turn)"},
        {".cost = cost\n": ".cost = cost\n            MEMO[here].cost = price\n"},
        {"min(heap)": "min(heap, key=lambda item: item[0])"},
    ],
)
def test_slips_that_take_more_than_one_token_to_undo(changes):
    wanted = HEAP
    for old, new in changes.items():
        assert wanted.count(old) == 1
        wanted = wanted.replace(old, new)
    assert wanted in edited_heaps()


def test_an_edit_that_reads_a_variable_too_soon_waits():
    order = [edit.applied(SOURCE) for edit in EDITS]
    too_soon, in_time = SOURCE.replace("[], 0 ", "[], cost "), SOURCE.replace(
        "[], 0 ", "[], limit "
    )
    assert order.index(too_soon) > order.index(in_time) + len(order) // 4


def test_a_slip_that_is_made_for_both_sides_is_among_the_first_tried():
    tests = "a >= b", "b >= c", "a <= b", "b <= c"
    source = "def f(a, b, c):\n" + "".join(f"    if {test}:\n        return a\n" for test in tests)
    first = [edit.applied(source) for edit in candidates(Program(source, "f"), [])[:40]]
    assert source.replace("= b", " b") in first

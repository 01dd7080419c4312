"""The wrong decision is put in words, and a line is marked only if it is the one at fault."""

import pytest

from branchmark.debug.replaying import Subject, correct_timeline
from branchmark.debug.session import open_session
from searchlab.checking.base import ANSWER, EFFICIENCY, SOUNDNESS

ALPHABETA = """
from math import inf
from searchlab import MAX

def alphabeta(game, node, lo=-inf, hi=inf):
    if game.is_end(node):
        return game.utility(node), None
    pick = None
    if game.player(node) == MAX:
        top = -inf
        for way in game.actions(node):
            got = alphabeta(game, game.succ(node, way), lo, hi)[0]
            if got > top:
                top, pick = got, way
            lo = max(lo, top)
            if top >= hi:
                break
        return top, pick
    least = inf
    for way in game.actions(node):
        got, _ = alphabeta(game, game.succ(node, way), lo, hi)
        if got < least:
            least, pick = got, way
        hi = min(hi, least)
        if least <= lo:
            break
    return least, pick
"""
UNIFORM_COST = """
def uniform_cost_search(problem):
    waiting, done = {problem.start(): (0, [])}, set()
    while waiting:
        here = min(waiting, key=lambda state: waiting[state][0])
        spent, route = waiting.pop(here)
        if problem.is_goal(here):
            return route
        done.add(here)
        for action, there, price in problem.successors(here):
            total = spent + price
            if there not in done and (there not in waiting or total < waiting[there][0]):
                waiting[there] = total, route + [action]
"""
THETA_STAR = """
from math import dist

def theta_star_search(grid):
    routes, scores, done = {grid.start(): (0, [grid.start()])}, {grid.start(): 0}, set()
    while scores:
        here = min(scores, key=scores.get)
        del scores[here]
        if here == grid.goal:
            return routes[here][1]
        done.add(here)
        for _, there, _ in grid.successors(here):
            back = routes[here][1][-2:][0]
            via = back if grid.line_of_sight(back, there) else here
            far = routes[via][0] + dist(via, there)
            if there not in done and (there not in routes or far < routes[there][0]):
                routes[there] = far, routes[via][1] + [there]
                scores[there] = far + dist(there, grid.goal)
"""
SOLVE = """
def fits(board, at, digit):
    row, column = divmod(at, 9)
    box = [9 * (row // 3 * 3 + i // 3) + column // 3 * 3 + i % 3 for i in range(9)]
    seen = board[9 * row : 9 * row + 9] + board[column::9] + [board[i] for i in box]
    return digit not in seen

def fill(board):
    if "." not in board:
        return True
    at = board.index(".")
    for digit in "123456789":
        if fits(board, at, digit):
            board[at] = digit
            if fill(board):
                return True
            board[at] = "."
    return False

def solve(puzzle):
    board = list(puzzle.replace("0", "."))
    return "".join(board) if fill(board) else None
"""
CODE = {
    "alphabeta": ("adversarial", ALPHABETA),
    "uniform_cost_search": ("uninformed", UNIFORM_COST),
    "theta_star_search": ("informed", THETA_STAR),
    "solve": ("sudoku", SOLVE),
}


def first_failure(course, function, old, new):
    """The code's timeline on the first listed case that it fails, a correct one, and its lines."""
    id, code = CODE[function]
    assert code.count(old) == 1
    assignment, code = course.assignment(id), code.replace(old, new)
    with (
        assignment.as_submission(code) as path,
        open_session(assignment, path, lambda text, style: None) as session,
    ):
        subjects = (
            Subject("", judge, case, [ANSWER, SOUNDNESS, EFFICIENCY], [cases])
            for plan in session.plans
            for judge, cases in plan.checks
            if judge.function == function and isinstance(cases, list)
            for case in cases
        )
        replays = (session.replayer.replay(subject, False) for subject in subjects)
        replay = next(replay for replay in replays if replay.finding)
        own = session.replayer.timeline(replay)
    return own, correct_timeline(assignment, replay.subject), ["", *code.split("\n")]


def slip(function, old, new, words, quick=False):
    marks = [pytest.mark.exhaustive] * (not quick)
    return pytest.param(function, old, new, words, id=new, marks=marks)


@pytest.mark.parametrize(
    ("function", "old", "new", "words"),
    [
        slip("alphabeta", "got > top", "got >= top", "only a bound", quick=True),
        slip("alphabeta", "got > top", "got < top", "MAX would take"),
        slip("alphabeta", "top = -inf", "top = 0", "began at 0"),
        slip("alphabeta", "least <= lo", "least >= lo", "`least >= lo` was"),
        slip("alphabeta", "hi = min(hi, least)", "hi = max(hi, least)", "with no cutoff"),
        slip("alphabeta", "way), lo, hi)[0]", "way), -inf, hi)[0]", "with no cutoff"),
        slip("uniform_cost_search", "total < waiting", "spent < waiting", "over a better way"),
        slip("theta_star_search", "far + dist(there", "far + 3 * dist(there", "should come first"),
    ],
)
def test_the_line_that_was_changed_is_marked(course, function, old, new, words):
    own, _, lines = first_failure(course, function, old, new)
    assert words in own.why
    assert new in lines[int(own.marked.rpartition(":")[2] or 0)]


@pytest.mark.parametrize(
    ("function", "old", "new", "words"),
    [
        slip("alphabeta", "hi = min(hi, least)", "pass", "`top >= hi` was false", quick=True),
        slip("alphabeta", "top, pick = got, way", "pick = way", "MAX would take"),
        slip("alphabeta", "top = -inf", "top = inf", "returning inf"),
        slip("alphabeta", "== MAX", "!= MAX", "would take"),
        slip("alphabeta", "got = alphabeta", "gott = alphabeta", ""),
        slip("uniform_cost_search", "spent + price", "price", ""),
        slip("solve", "+ board[column::9]", "+ []", "There is one at"),
    ],
)
def test_a_line_on_which_a_fault_only_shows_is_not_marked(course, function, old, new, words):
    own, _, _ = first_failure(course, function, old, new)
    assert words in own.why
    assert own.marked == "" and own.moments[own.wrong].where


@pytest.mark.exhaustive
def test_a_sudoku_search_is_told_by_its_board(course):
    own, correct, lines = first_failure(course, "solve", '    board[at] = "."', "    pass")
    *steps, _ = own.moments
    puts = [step for step in steps if step.text.startswith("put ")]
    dead_ends = [step for step in steps if step.text.startswith("dead end")]
    assert len(puts) + len(dead_ends) == len(steps) and "not taken back" in dead_ends[-1].text
    assert {lines[int(put.where.rpartition(":")[2])].strip() for put in puts} == {
        "board[at] = digit"
    }
    assert len(correct.moments) > own.case["puzzle"].count(".")
    assert all(moment.text.startswith("put ") for moment in correct.moments[:3])

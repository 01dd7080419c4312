"""Plain `check.py`: runs the visible tests, and prints how they went."""

from __future__ import annotations

import sys
import textwrap

from searchlab.checking.feedback import explain_breakpoints, wrap
from searchlab.checking.snippets import split
from searchlab.harness.newer_syntax import warnings_for
from searchlab.interfaces.student import load_notes
from searchlab.kit.checker import Checker
from searchlab.kit.frozen import Kit, VisibleTest
from searchlab.text import count, figure

MARGIN = " " * 6


def indented(output: str) -> str:
    """A failure as it is printed. Its Python stays at the margin, so that it can be pasted."""
    source = split(output)[1]
    return textwrap.indent(output.removesuffix(source), MARGIN) + source


def check(kit: Kit, tests: list[VisibleTest]) -> int:
    print(f"{kit.title}: visible tests\n")
    earned = possible = 0.0
    first_shown: dict[str, str] = {}
    with Checker(kit) as checker:
        for test in tests:
            if not test.groups:
                print(f"----  {test.number}  {test.title} (runs on Gradescope only)")
                continue
            [(_, passed, output, mark, note)] = checker.mark([test])
            possible += test.points
            earned = round(earned + mark, 2)
            points = f"{figure(mark)}/{figure(test.points)}"
            print(f"{'pass' if passed else 'FAIL'}  {test.number}  {test.title} ({points})")
            if not passed and first_shown.setdefault(output, test.number) != test.number:
                print(f"{MARGIN}The same failure as {first_shown[output]}.")
            elif not passed:
                print(f"\n{indented(output)}\n")
            if note:
                print(textwrap.indent(note, MARGIN))
            sys.stdout.flush()
        for note in load_notes(checker.student):
            print(f"\n{note}")
        _point_to_debugging(checker, [test for test in tests if test.groups])
    print(f"\nVisible tests: {figure(earned)} of {count(possible, 'point')}.")
    print(f"Hidden tests on Gradescope are worth {count(kit.unrevealed_points, 'more point')}.")
    if first_shown:
        number = next(iter(first_shown.values()))
        print(f"To step through a failure: python check.py --show {number}")
        print(f"To run it under your own debugger: python check.py --debug {number}")
    elif not kit.bridge:
        print("To try new random cases: python check.py --practice")
    if not kit.bridge:
        print("To check on every save, and watch your search: python check.py --lab")
    for path in kit.solutions:
        for warning in warnings_for(path, kit.python):
            print(f"\n{wrap(warning)}")
    return 1 if first_shown else 0


def _point_to_debugging(checker: Checker, tests: list[VisibleTest]) -> None:
    for where, function in checker.student.breakpoints.items():
        own = [test for test in tests if test.function == function] or tests
        test = next(filter(checker.failure, own), own[0])
        [note] = explain_breakpoints([where])
        print(f"\n{note}\nTo stop there: python check.py --debug {test.number}")

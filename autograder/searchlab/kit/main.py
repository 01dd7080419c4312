"""The command line of `check.py`."""

from __future__ import annotations

import argparse
import io
import sys
import textwrap
from pathlib import Path

from searchlab.checking.feedback import explain_load_problems
from searchlab.kit.checker import Checker
from searchlab.kit.frozen import Kit, KitError, VisibleTest, load_kit
from searchlab.text import count, figure


def main(folder: Path) -> int:
    """0 when every test that ran passed, 1 when one failed, 2 for a wrong call."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    parser = argparse.ArgumentParser("check.py", description="Run the visible tests on your code.")
    parser.add_argument(
        "which",
        nargs="*",
        metavar="QUESTION",
        help="a question (2), a test (2.1) or a function's name; all of them by default",
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--show",
        action="store_true",
        help="draw your search, step by step, in a page: the first case that fails, if one does",
    )
    instead.add_argument(
        "--play",
        nargs="?",
        const="",
        metavar="GAME",
        help="play against your own code; without GAME, list the games",
    )
    instead.add_argument(
        "--lab",
        action="store_true",
        help="open a page that checks each save, with a playground and games",
    )
    parser.add_argument(
        "--no-browser", action="store_true", help="with --lab: print the address, and open nothing"
    )
    parser.add_argument("--case", type=int, metavar="N", help="with --show: draw the Nth case")
    parser.add_argument("--second", action="store_true", help="with --play: your code starts")
    arguments = parser.parse_args()
    if arguments.case is not None and not arguments.show:
        parser.error("--case goes with --show")
    if arguments.second and arguments.play is None:
        parser.error("--second goes with --play")
    if arguments.no_browser and not arguments.lab:
        parser.error("--no-browser goes with --lab")
    try:
        kit = load_kit(folder)
        if arguments.lab:
            from searchlab.lab.server import serve

            return serve(kit, opens_browser=not arguments.no_browser)
        if arguments.play is not None:
            from searchlab.kit.playing import play

            return play(kit, arguments.play, arguments.second)
        if arguments.show:
            from searchlab.kit.showing import show

            return show(kit, select(kit, arguments.which), arguments.case)
        return check(kit, select(kit, arguments.which))
    except KitError as error:
        print(f"check.py: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def select(kit: Kit, wanted: list[str]) -> list[VisibleTest]:
    def names(test: VisibleTest) -> set[str]:
        question = test.number.partition(".")[0]
        return {test.number, question, f"q{question}", test.function.lower()}

    for name in wanted:
        if not any(name.lower() in names(test) for test in kit.tests):
            known = dict.fromkeys(f"{t.number.partition('.')[0]} ({t.function})" for t in kit.tests)
            raise KitError(f"no visible test matches {name!r}; choose from {', '.join(known)}")
    return [test for test in kit.tests if not wanted or names(test) & set(map(str.lower, wanted))]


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
                print(f"      The same failure as {first_shown[output]}.")
            elif not passed:
                print(f"\n{textwrap.indent(output, ' ' * 6)}\n")
            if note:
                print(textwrap.indent(note, " " * 6))
            sys.stdout.flush()
        for note in explain_load_problems(kit.solution.name, checker.student.load_problems):
            print(f"\n{note}")
    print(f"\nVisible tests: {figure(earned)} of {count(possible, 'point')}.")
    print(f"Hidden tests on Gradescope are worth {count(kit.unrevealed_points, 'more point')}.")
    if first_shown:
        print(
            f"To step through a failure: python check.py --show {next(iter(first_shown.values()))}"
        )
    print("To check on every save, and watch your search: python check.py --lab")
    return 1 if first_shown else 0

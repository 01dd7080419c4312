"""The command line of `check.py`."""

from __future__ import annotations

import argparse
import io
import sys
from pathlib import Path

from searchlab.kit.frozen import Kit, KitError, VisibleTest, load_kit
from searchlab.kit.report import check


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
        "--debug",
        action="store_true",
        help="run a test's failing case in this process, where breakpoints and debuggers work",
    )
    instead.add_argument(
        "--practice",
        action="store_true",
        help="try your code on new random cases, as far as they can be checked without a solution",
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
    parser.add_argument(
        "--case", type=int, metavar="N", help="with --show or --debug: the Nth case"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="with --practice: those cases again")
    parser.add_argument("--second", action="store_true", help="with --play: your code starts")
    arguments = parser.parse_args()
    if arguments.case is not None and not (arguments.show or arguments.debug):
        parser.error("--case goes with --show or --debug")
    if arguments.seed is not None and not arguments.practice:
        parser.error("--seed goes with --practice")
    if arguments.second and arguments.play is None:
        parser.error("--second goes with --play")
    if arguments.no_browser and not arguments.lab:
        parser.error("--no-browser goes with --lab")
    try:
        kit = load_kit(folder)
        if kit.bridge and (arguments.lab or arguments.practice or arguments.play is not None):
            raise KitError("this assignment has no --lab, --play or --practice; try --show")
        if arguments.lab:
            from searchlab.lab.server import serve

            return serve(kit, opens_browser=not arguments.no_browser)
        if arguments.play is not None:
            from searchlab.kit.playing import play

            return play(kit, arguments.play, arguments.second)
        if arguments.show:
            from searchlab.kit.showing import show

            return show(kit, select(kit, arguments.which), arguments.case)
        if arguments.debug:
            from searchlab.kit.debugging import debug

            return debug(kit, select(kit, arguments.which), arguments.case)
        if arguments.practice:
            from searchlab.kit.practice import practice

            return practice(kit, select(kit, arguments.which), arguments.seed)
        return check(kit, select(kit, arguments.which))
    except KitError as error:
        print(f"check.py: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        if arguments.debug:
            raise  # Its traceback shows where the code was stuck.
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

"""Plays a match on the student's own computer."""

from __future__ import annotations

import argparse
import io
import random
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from searchlab.checking.feedback import explain_fault, explain_load_problems
from searchlab.games.othello import OthelloBoard
from searchlab.harness.process import Launcher
from searchlab.harness.runs import Limits
from searchlab.harness.student import MachineTooBusy, Student, WorkerDidNotStart
from searchlab.protocols import MAX, MIN, Player
from searchlab.text import count, listing, printable
from searchlab.topics.othello.agents import (
    FUNCTION,
    LONGEST_CLOCK,
    RULES,
    EvaluatingAgent,
    RuleAgent,
    StudentAgent,
)
from searchlab.topics.othello.openings import OPENINGS
from searchlab.topics.othello.referee import Agent, Record, draw_board, play_as

EVALUATE = "evaluate"


class MatchError(Exception):
    """The match cannot be played as it was asked for."""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m searchlab.match",
        description="Play Othello between two agents, each opening once with each colour.",
        epilog="Example: python -m searchlab.match othello.py greedy",
    )
    who = (
        f"{', '.join(RULES)}, a file that defines {FUNCTION}, or FILE:{EVALUATE} to look one move"
        " ahead with that function"
    )
    add = parser.add_argument
    add("first", help=who)
    add("second", help="the same, for its opponent")
    add("--openings", type=int, default=5, metavar="N", help="how many to play (default: 5)")
    add("--seconds", type=float, default=0.1, metavar="S", help="for each move (default: 0.1)")
    add("--seed", default="0", help="picks other openings and other random moves")
    add("--show", action="store_true", help="print every board, and what the agents print")
    return parser


def _open_agent(name: str, seconds: float, stack: ExitStack) -> Agent:
    if name in RULES:
        return RuleAgent(RULES[name])
    function = EVALUATE if name.endswith(f":{EVALUATE}") else FUNCTION
    path = Path(name.removesuffix(f":{EVALUATE}"))
    if not path.is_file():
        raise MatchError(f"{path} is not a file, nor {listing(list(RULES), 'or')}")
    student = stack.enter_context(Student(path, Limits(), Launcher()))
    if fault := student.load(function):
        raise MatchError(explain_fault(function, fault))
    for note in explain_load_problems(path.name, student.load_problems):
        print(note)
    if function == EVALUATE:
        return EvaluatingAgent(student, function)
    return StudentAgent(student, seconds)


def _report(number: int, record: Record, player: Player, names: Sequence[str]) -> None:
    print(printable(f"{number:>3}. {names[0]} {record.outcome(player)}"))
    print(f"     {record.transcript}", flush=True)
    if record.forfeit:
        offender = names[record.forfeit.player != player]
        print(printable(f"\n{offender} forfeited. {record.forfeit.reason}"))
        print(f"{draw_board(record.forfeit.position)}\n")


def _summarise(leads: list[int], names: Sequence[str], agents: Sequence[Agent]) -> None:
    wins, draws = sum(lead > 0 for lead in leads), leads.count(0)
    losses = count(len(leads) - wins - draws, "loss", "losses")
    tally = f"{count(wins, 'win')}, {count(draws, 'draw')} and {losses}"
    lead = f"Average lead: {sum(leads) / len(leads):+.1f} discs."
    print(printable(f"\n{names[0]} against {names[1]}: {tally}. {lead}"))
    for name, agent in zip(names, agents):
        if isinstance(agent, StudentAgent) and agent.longest_move:
            longest = f"{agent.longest_move:.3f} of {agent.seconds:g} seconds"
            print(printable(f"The longest move of {name} took {longest}."))


def _play(options: argparse.Namespace) -> None:
    if not 1 <= options.openings <= len(OPENINGS):
        raise MatchError(f"--openings must be from 1 to {len(OPENINGS)}")
    if not 0 < options.seconds <= LONGEST_CLOCK:
        raise MatchError(f"--seconds must be more than 0, and at most {LONGEST_CLOCK}")
    names, leads = [options.first, options.second], list[int]()
    with ExitStack() as stack:
        first, second = agents = [_open_agent(name, options.seconds, stack) for name in names]

        def show(move: str, state: OthelloBoard) -> None:
            printed = getattr(second if state.turn == player else first, "printed", "")
            print(printable(f"{printed}After {move}:\n{state}\n"))

        for opening in random.Random(options.seed).sample(OPENINGS, options.openings):
            for player in (MAX, MIN):
                watch = show if options.show else None
                record = play_as(player, first, second, opening, options.seed, watch)
                leads.append(record.lead_of(player))
                _report(len(leads), record, player, names)
    _summarise(leads, names, agents)


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # Into a pipe, Windows would write cp1252.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        _play(_parser().parse_args(arguments))
    except (MatchError, MachineTooBusy, WorkerDidNotStart) as error:
        print(printable(f"Error: {error}"), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0

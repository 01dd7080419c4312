"""Names the first wrong turn of a game: how it ends, or how its guesses are chosen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from searchlab.checking.naming import Evidence
from searchlab.checking.slips import Options, runs_on, slip, slips_behind
from searchlab.harness.runs import Cause
from searchlab.mastermind import Code, Reply, all_codes
from searchlab.topics.mastermind.cases import CodesCase
from searchlab.topics.mastermind.check import CodebreakerCheck, size_name
from searchlab.topics.mastermind.driver import MAX_GUESSES
from searchlab.topics.mastermind.naming.fitting import FITTING_SLIPS, kept
from searchlab.topics.mastermind.reply_tables import FIRST_CHARACTER, ReplyTable

_PROBES: list[CodesCase] = [
    {"colours": 4, "pegs": 3, "secret": secret, "opening": []} for secret in all_codes(4, 3)[7::8]
]
# A first guess of one colour never has an inexact peg, which hides what is made of those.
_CODES = all_codes(4, 3)[6:] + all_codes(4, 3)[:6]
_PROBES += [_PROBES[0] | {"codes": _CODES, "secret": secret} for secret in _CODES[2::5]]
_SLIPS = [
    *FITTING_SLIPS,
    slip("tries_every_code", fits=lambda own, heard: True),
    slip("forgets_earlier_replies", forgets="all"),
    slip("forgets_earlier_replies", forgets="but its guesses"),
    slip("forgets_earlier_replies", forgets="but its place"),
    slip("sorts_the_codes", order=sorted),
]


class _Game(NamedTuple):
    table: ReplyTable
    codes: list[Code]
    turns: list[tuple[Code, Reply]]

    def until_won(self) -> list[tuple[Code, Reply]]:
        wins = [at for at, (_, reply) in enumerate(self.turns) if reply == self.table.won]
        return self.turns[: wins[0] + 1 if wins else None]

    def fits(self, step: int, since: int = 0) -> bool:
        """Whether a guess fits the replies before it."""
        code = self.turns[step][0]
        return all(self.table.reply(guess, code) == r for guess, r in self.turns[since:step])


def _agrees(options: Options, game: _Game) -> bool:
    """A mistaken player may or may not strike the guess that it has just played."""
    return any(_plays(options, game, strikes) for strikes in (False, True))


def _plays(options: Options, game: _Game, strikes: bool) -> bool:
    codes = left = options.get("order", list)(game.codes)
    played = []
    for guess, reply in game.until_won():
        if left[:1] != [guess]:
            return False
        played.append(guess)
        pool = {
            None: left[strikes:],
            "all": codes,
            "but its guesses": [code for code in codes if code not in played],
            "but its place": codes[codes.index(guess) :],
        }[options.get("forgets")]
        left = kept(pool, partial(game.table.reply, guess), reply, options)
    return True


def name_play(evidence: Evidence, check: CodebreakerCheck) -> Iterator[str | None]:
    case, run, right = evidence.case, evidence.run, evidence.key.guesses()
    if run.fault and run.fault.cause is not Cause.EXCEPTION:
        return
    game, *others = (
        _Game(table := check.table(own), own.get("codes", table.codes), check.turns(own, played))
        for own, played in [(case, run), *runs_on(evidence.run_on, _PROBES)]
    )
    made = [guess for guess, _ in game.turns]
    is_doubled = [guess for guess, _ in groupby(made)] == right and any(
        one == other for own in (game, *others) for one, other in pairwise(own.until_won())
    )
    if not made:
        return
    if made == right and not run.fault:
        yield "returns_nothing" if run.value is None else "returns_something_else"
    elif is_doubled:
        yield "asks_twice"
    elif made[: len(right)] == right:
        if case["pegs"] != 4 and _stops_with_four_pegs(evidence, check):
            yield "four_pegs_assumed"
        elif made != right:
            yield "guesses_after_the_win"
    elif made == right[: len(made)]:
        yield None if run.fault else _name_early_stop(game, others, run.value == right[-1])
    elif len(made) == MAX_GUESSES and len(set(made)) == 1:
        yield "repeats_its_guess"
    elif others:
        slugs = slips_behind(_SLIPS, _agrees, game, others)
        yield from slugs
        yield None if slugs else _name_choice(game, others)


def _stops_with_four_pegs(evidence: Evidence, check: CodebreakerCheck) -> bool:
    """The game of one colour needs no scoring: its only reply is a win."""
    table = chr(FIRST_CHARACTER + 4 * 5)
    case = {"colours": 1, "pegs": 4, "secret": (1, 1, 1, 1), "opening": []}
    run = evidence.run_on(case, replace(check, tables={size_name(1, 4): table}))
    shorter = evidence.run_on({**_PROBES[0], "secret": (1, 1, 1)})
    goes_on = shorter.fault is not None or len(shorter.steps) > 1
    return goes_on and not run.fault and len(run.steps) == 1 and run.value == case["secret"]


def _name_early_stop(game: _Game, others: Sequence[_Game], has_the_secret: bool) -> str | None:
    (exact, inexact), pegs = game.turns[-1][1], game.table.won[0]
    replies = [[reply for _, reply in own.turns] for own in others if own.turns]
    fitting = list(game.codes)
    for guess, reply in game.turns:
        fitting = kept(fitting, partial(game.table.reply, guess), reply, {})
    if has_the_secret and len(fitting) == 1:
        return "winning_guess_not_played"
    if exact == 4 and not any(len(own) < MAX_GUESSES for own in replies):
        return "four_pegs_assumed"
    if not replies:
        return None
    if exact + inexact == pegs and all(sum(own[-1]) == 3 for own in replies):
        return "stops_at_right_colours" if any(own[-1][1] for own in replies) else None
    if inexact == 0 and all(own[-1][1] == 0 for own in replies):
        is_at_once = all(reply[1] for own in replies for reply in own[:-1])
        if is_at_once and any(len(own) > 1 for own in replies):
            return "stops_without_inexact"
    lengths = {len(own) for own in replies if own[-1] != (3, 0)}
    is_limit = lengths == {len(game.turns)} == {max(map(len, replies))}
    return "stops_after_some_turns" if is_limit else None


def _name_choice(game: _Game, others: Sequence[_Game]) -> str | None:
    steps = [(own, step) for own in (game, *others) for step in range(len(own.until_won()))]
    if all(own.fits(step) for own, step in steps):
        opens_otherwise = game.turns[0][0] != game.codes[0]
        rest = (own._replace(codes=[own.turns[0][0], *own.codes]) for own in others if own.turns)
        is_opening = opens_otherwise and all(_plays({}, own, False) for own in rest)
        return "own_opening" if is_opening else "picks_another_fit"
    fits_the_last = all(own.fits(step, max(0, step - 1)) for own, step in steps)
    is_shown = not all(game.fits(step) for step in range(len(game.until_won())))
    return "forgets_earlier_replies" if fits_the_last and is_shown else None

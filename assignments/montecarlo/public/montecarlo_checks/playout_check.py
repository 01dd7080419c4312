"""Checks that each playout finishes one game, returns its utility, and picks moves evenly."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from math import log
from typing import Any, NamedTuple

from montecarlo_checks.cases import PlayoutCase, game_of, label, playouts
from montecarlo_checks.drivers import CALL, MOVE, RESULT
from montecarlo_checks.letter_check import (
    SET_UP_IMPORTS,
    SLIP_CREDIT,
    LetterCheck,
    set_up_lines,
    setting,
)
from searchlab import MAX, MIN
from searchlab.checking.base import ANSWER, Finding, Findings, Technique, close, is_number
from searchlab.checking.feedback import wrap
from searchlab.checking.naming import Evidence, can_be_matched
from searchlab.checking.snippets import Snippet
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Run
from searchlab.text import count, figure, listing, show

# A fair choice strays this far with a chance of under 2 in 10^12, by Chernoff's bound.
_BEYOND_CHANCE = log(1e12)
_MOST_SHOWN = 6


class Playout(NamedTuple):
    """One call: the finished games that it scored, what it returned, and its last step."""

    ends: list[str]
    returned: Any
    step: int


class PlayoutCheck(LetterCheck):
    driver = "montecarlo_checks.drivers:play_out"
    scene = "montecarlo_checks.scene:PlayedLines"

    def compare(self, case: PlayoutCase, run: Run, key: Any) -> Findings:
        calls = playouts_in(case, run)
        wrong = (self._in_call(case, call, number) for number, call in enumerate(calls, 1))
        finding = next(filter(None, wrong), None) or self._in_all(case, calls)
        return {ANSWER: finding} if finding else {}

    def _in_call(self, case: PlayoutCase, call: Playout, number: int) -> Finding | None:
        if len(call.ends) != 1:
            return Finding(
                f"`{self.function}` must finish one game, and ask `game.utility` for its result.",
                "1 finished game",
                f"{len(call.ends)} in call {number}, which returned {show(call.returned)}",
            )
        [end], problem = call.ends, f"`{self.function}` returned the wrong result."
        if not end.startswith(case["root"]):
            problem = f"`{self.function}` did not play from the state that it was given."
            why = f"finishing at {label(end)}, a game that never passed through that state."
            return Finding(problem, why=why, step=call.step, mistake="starts_elsewhere")
        utility = game_of(case).worth(end)
        if is_number(call.returned) and close(call.returned, utility):
            return None
        why = f"call {number} finished at {label(end)}, and did not return its utility."
        return Finding(problem, figure(utility), show(call.returned), why, call.step)

    def _in_all(self, case: PlayoutCase, calls: list[Playout]) -> Finding | None:
        first, second = calls[: case["calls"]], calls[case["calls"] :]
        for number, (one, other) in enumerate(zip(first, second), 1):
            if one.ends != other.ends:
                return Finding(
                    f"`{self.function}` played other games when it got the same `rng` again.",
                    why=f"call {number} finished at {label(one.ends[0])} the first time,"
                    f" and at {label(other.ends[0])} the second.",
                    step=other.step,
                    mistake="rng_ignored",
                )
        if lopsided := _lopsided(case, first):
            name, tries = lopsided
            return Finding(
                f"`{self.function}` does not give every move the same chance.",
                f"about {sum(tries.values()) / len(tries):.0f} tries of each move at {label(name)}",
                listing([f"{times} of {child[-1]}" for child, times in tries.items()]),
                mistake="same_playout_each_time" if _is_one_line(first) else "moves_not_uniform",
            )
        return None

    def draw(self, case: PlayoutCase, run: Run, key: Any) -> str:
        game, calls = game_of(case), [] if run.fault else playouts_in(case, run)
        rows = [
            f"  call {number} finished at {label(call.ends[0])}, worth"
            f" {figure(game.worth(call.ends[0]))}, and returned {show(call.returned)}"
            for number, call in enumerate(calls[:_MOST_SHOWN], 1)
            if len(call.ends) == 1
        ]
        asked = f"{count(case['calls'], 'call')} with one `rng`{', twice over' * case['again']}."
        rows += ["  ..."] * bool(rows and len(calls) > _MOST_SHOWN)
        return "\n\n".join(filter(None, [wrap(f"{setting(case)} {asked}"), "\n".join(rows)]))

    def credit(self, case: PlayoutCase, run: Run, key: Any, aspect: str) -> float:
        calls = playouts_in(case, run)
        is_played = all(len(c.ends) == 1 and c.ends[0].startswith(case["root"]) for c in calls)
        return SLIP_CREDIT if is_played and not _is_one_line(calls) else 0.0

    def technique(self, case: PlayoutCase, run: Run, key: Any, found: Findings) -> Technique | None:
        calls = playouts_in(case, run)
        if not any(step.kind == MOVE for step in run.steps):
            return Technique.GUESSED
        if found and (_is_one_line(calls) or all(len(call.ends) > 1 for call in calls)):
            return Technique.ABSENT
        return Technique.SHOWN if found else None

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        case, run = evidence.case, evidence.run
        if evidence.finding.mistake == "same_playout_each_time":
            # Code that never picks the last move also has only one line, where there are two moves.
            wide = playouts(20, seed=5, moves=6, plies=3)
            if not _is_one_line(playouts_in(wide, evidence.run_on(wide))):
                return ["moves_not_uniform"]
        if evidence.finding.mistake or not can_be_matched(run):
            return [evidence.finding.mistake]
        probes = [playouts(12, seed=5, plies=n, first=who) for n in (3, 4) for who in (MAX, MIN)]
        runs = [(probe, evidence.run_on(probe)) for probe in probes]
        if all(own.fault and "only a finished game" in own.fault.message for _, own in runs):
            return ["stops_before_the_end"]
        if any(own.fault for _, own in runs):
            return []
        if not any(self.compare(probe, own, None) for probe, own in runs):
            if not game_of(case).children(case["root"]):
                return ["finished_game_expanded" if run.fault else None]
            return ["stops_before_the_end" if _stops_early(case, run) else None]
        pairs = [
            (game_of(probe).worth(call.ends[0]) if call.ends else None, call.returned)
            for probe, own in runs
            for call in playouts_in(probe, own)
        ]
        is_signed = all(is_number(a) and is_number(b) and close(abs(a), abs(b)) for a, b in pairs)
        return ["result_not_for_max" if is_signed else None]

    def snippet(self, failure: Failure, key: Any) -> Snippet:
        case = failure.case
        call = f"{self.function}(game, state, rng)"
        lines = [f"rng = Random({case['rng']})", f"print([{call} for _ in range({case['calls']})])"]
        return Snippet([*set_up_lines(case), *lines * (1 + case["again"])], SET_UP_IMPORTS)


def playouts_in(case: PlayoutCase, run: Run) -> list[Playout]:
    total = case["calls"] * (1 + case["again"])
    returned = run.value if type(run.value) is list and len(run.value) == total else [None] * total
    ends: list[dict[str, int]] = [{}]
    for index, step in enumerate(run.steps):
        if step.kind == CALL:
            ends.append({})
        elif step.kind == RESULT:
            ends[-1][step.subject] = index
    ends += [{}] * (total - len(ends))
    return [
        Playout(list(own), value, max(own.values(), default=len(run.steps)))
        for own, value in zip(ends, returned)
    ]


def _stops_early(case: PlayoutCase, run: Run) -> bool:
    if run.fault:
        return "only a finished game" in run.fault.message
    return any(not call.ends for call in playouts_in(case, run))


def _is_one_line(calls: list[Playout]) -> bool:
    return len(calls) > 1 and all(call.ends == calls[0].ends for call in calls)


def _lopsided(case: PlayoutCase, calls: list[Playout]) -> tuple[str, dict[str, int]] | None:
    """The highest state whose moves were picked more unevenly than chance allows."""
    passes = Counter(
        end[:length] for [end], _, _ in calls for length in range(len(case["root"]), len(end) + 1)
    )
    for name in sorted(passes, key=len):
        tries = {child: passes[child] for child in game_of(case).children(name)}
        if any(_surprise(n, passes[name], 1 / len(tries)) > _BEYOND_CHANCE for n in tries.values()):
            return name, tries
    return None


def _surprise(hits: int, tries: int, chance: float) -> float:
    sides = (hits, chance), (tries - hits, 1 - chance)
    return sum(times * log(times / (tries * odds)) for times, odds in sides if times)

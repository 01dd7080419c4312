"""Names what is wrong with a search, by what it does on the failed case and on a few others."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from montecarlo_checks.cases import SearchCase, game_of, search
from montecarlo_checks.drawing import scores_at
from montecarlo_checks.drivers import RESULT
from montecarlo_checks.verdicts import Verdict, actions_of, best_moves, pair_in, verdict_on
from searchlab import MIN
from searchlab.checking.base import close, is_number
from searchlab.checking.naming import Evidence, can_be_matched, only
from searchlab.harness.runs import Cause, Run

# What Python says to a choice among no moves, or to the child that was never found.
_NO_MOVES = ("empty", "IllegalMove", "NoneType", "StopIteration", "out of range")
_LOG_OF_ZERO = ("math domain error", "expected a positive input")


def _probes(**changes: Any) -> list[SearchCase]:
    """Long searches in which MAX begins, turns alternate, and the tree comes to no end."""
    game: dict[str, Any] = {"plies": 60, **changes}
    settings = [(1, 3, 0.7), (2, 2, 2.5), (3, 3, 0.4), (4, 2, 1.1)]
    return [search(48, weight, seed=seed, moves=moves, **game) for seed, moves, weight in settings]


def names_for(evidence: Evidence) -> Iterator[str | None]:
    case, run = evidence.case, evidence.run
    if not can_be_matched(run):
        return
    verdict = verdict_on(case, run)
    if verdict.stray:
        yield "starts_elsewhere"
        return
    if not game_of(case).children(case["root"]):
        yield "finished_game_expanded" if _says(run, _NO_MOVES) else None
        return
    runs = [(probe, evidence.run_on(probe)) for probe in _probes()]
    if any(own.fault for _, own in runs):
        yield _of_crashes(runs)
        return
    verdicts = [verdict_on(probe, own) for probe, own in runs]
    if not all(each.searched_rightly for each in verdicts):
        yield "playout_from_parent" if _play_from_parent(runs) else _of_choices(verdicts)
    elif (
        not run.fault
        and verdict.searched_rightly
        and (slug := _of_answer(evidence, verdict, verdicts))
    ):
        yield slug
    else:
        yield from _of_circumstances(evidence)


def _says(run: Run, phrases: tuple[str, ...]) -> bool:
    fault = run.fault
    return bool(
        fault and fault.cause is Cause.EXCEPTION and any(p in fault.message for p in phrases)
    )


def _of_crashes(runs: list[tuple[SearchCase, Run]]) -> str | None:
    """A logarithm that fails at the root's first choice, whatever the results, was given 0."""

    def fails_at_first_choice(probe: SearchCase, run: Run) -> bool:
        results = len(verdict_on(probe, run).thinned) - probe["game"]["moves"]
        return _says(run, _LOG_OF_ZERO) and 0 <= results <= 1

    return "root_never_counted" if all(fails_at_first_choice(*each) for each in runs) else None


def _play_from_parent(runs: list[tuple[SearchCase, Run]]) -> bool:
    """Each early iteration makes a new child of the root, and then makes a move from the root."""
    firsts = []
    for probe, run in runs:
        early = (step for step in run.steps if step.kind == RESULT or len(step.subject) == 1)
        groups = groupby(early, lambda step: step.kind)
        made = [[step.subject for step in group] for kind, group in groups if kind != RESULT]
        made = made[: probe["game"]["moves"]]
        if len({own[0] for own in made if len(own) == 2}) < probe["game"]["moves"]:
            return False
        firsts += made
    return any(new != played for new, played in firsts)


def _of_choices(verdicts: list[Verdict]) -> str | None:
    if not any(each.reads for each in verdicts):
        return "no_playouts"
    if not any(each.objection for each in verdicts):
        return "wrong_iteration_count"
    fitting = None
    for verdict in verdicts:
        fitting = set(verdict.slips(among=fitting))
    if fitting:
        return only(fitting)
    if sum(each.has_no_tree for each in verdicts) >= len(verdicts) - 1:
        return "tree_never_grows"
    if all(map(_shares_evenly, verdicts)):
        return "playouts_shared_evenly"
    return "unvisited_passed_over" if any(map(_passes_over_at_root, verdicts)) else None


def _shares_evenly(verdict: Verdict) -> bool:
    firsts = [read.end[:1] for read in verdict.thinned]
    tries = [firsts.count(child) for child in verdict.task.game.children("")]
    return min(tries) > 1 and max(tries) - min(tries) <= 1


def _passes_over_at_root(verdict: Verdict) -> bool:
    """Its first playouts leave a move out. Further down, a playout could be taken for a choice."""
    firsts = [read.end[:1] for read in verdict.thinned[: verdict.task.game.moves + 1]]
    return len(firsts) > verdict.task.game.moves > len(set(firsts))


def _of_circumstances(evidence: Evidence) -> Iterator[str]:
    """The search is right on the probes. What does the failed case have that sets it off?"""
    case, game = evidence.case, game_of(evidence.case)

    def failed_runs(**changes: Any) -> list[Run]:
        runs = [(probe, evidence.run_on(probe)) for probe in _probes(**changes)]
        return [
            own for probe, own in runs if own.fault or not verdict_on(probe, own).searched_rightly
        ]

    if evidence.run.fault and case["iterations"] < len(game.children(case["root"])):
        hurried = evidence.run_on(search(2, seed=1, moves=4, plies=12))
        if hurried.fault:
            yield "needs_every_move_visited"
    if case["again"] and failed_runs(again=True):
        yield "keeps_earlier_search"
    if game.twice and failed_runs(twice=True):
        yield "assumes_turns_alternate"
    if game.spot(case["root"]).player == MIN and failed_runs(first=MIN):
        yield "root_assumed_max"
    if game.numbered and failed_runs(numbered=True):
        yield "move_zero_lost"
    if (game.plies < 9 or game.uneven) and (failed := failed_runs(plies=2)):
        goes_on = all(_says(own, _NO_MOVES) for own in failed)
        yield "finished_game_expanded" if goes_on else "finished_game_miscounted"


def _of_answer(evidence: Evidence, verdict: Verdict, probed: list[Verdict]) -> str | None:
    first, second = pair_in(evidence.run.value) or (None, None)
    if verdict.value is None and is_number(second) and first in actions_of(verdict.task).values():
        return "pair_swapped"
    if verdict.task.game.spot(verdict.task.root).player == MIN:
        probed = [verdict_on(probe, evidence.run_on(probe)) for probe in _probes(first=MIN)]
        if not all(each.searched_rightly for each in probed):
            return None
    return only(set.intersection(*(set(_answer_habits(each)) for each in [verdict, *probed])))


def _answer_habits(verdict: Verdict) -> Iterator[str]:
    """The mistaken ways of answering that would give what this run gave."""
    move, value = verdict.move, verdict.value
    if verdict.account is None or value is None or move not in verdict.account.ledger.visits:
        return
    ledger, root = verdict.account.ledger, verdict.task.root
    scores = scores_at(ledger, root)
    if close(scores[move], max(scores.values())) and close(value, ledger.mean(move)):
        yield "move_by_score"
    means = [ledger.mean(child) for child in scores if child in ledger.visits]
    if ledger.side(root) < 0 and close(ledger.mean(move), max(means)):
        yield "move_best_for_max"
    if move in best_moves(ledger):
        values = {
            "value_negated": -ledger.mean(move),
            "value_of_root": ledger.mean(root),
            "value_is_total": ledger.totals[move],
        }
        yield from (slug for slug, given in values.items() if close(value, given))

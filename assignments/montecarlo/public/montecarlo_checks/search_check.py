"""Checks that each iteration of a search made choices that UCB1 allows, and then its answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

from montecarlo_checks.accounts import Account
from montecarlo_checks.cases import SearchCase, game_of, label
from montecarlo_checks.drawing import draw_tree, number, scores_at
from montecarlo_checks.ledger import Objection
from montecarlo_checks.letter_check import (
    SET_UP_IMPORTS,
    SLIP_CREDIT,
    LetterCheck,
    set_up_lines,
    setting,
)
from montecarlo_checks.search_names import names_for
from montecarlo_checks.verdicts import Verdict, actions_of, best_moves, pair_in, verdict_on
from searchlab.checking.base import ANSWER, Finding, Findings, Technique, close
from searchlab.checking.feedback import wrap
from searchlab.checking.naming import Evidence
from searchlab.checking.snippets import Snippet
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Run
from searchlab.text import count, figure, listing, show

# With fewer iterations than this for each of the root's moves, any search looks like any other.
_TELLING = 8


class UctCheck(LetterCheck):
    driver = "montecarlo_checks.drivers:search"
    scene = "montecarlo_checks.scene:GrowingTree"
    sample = 8

    def compare(self, case: SearchCase, run: Run, key: Any) -> Findings:
        verdict = verdict_on(case, run)
        if not game_of(case).children(case["root"]):
            finding = self._at_finished_root(verdict, run)
        else:
            finding = self._in_search(verdict, run) or self._in_answer(verdict, run)
        return {ANSWER: finding} if finding else {}

    def _at_finished_root(self, verdict: Verdict, run: Run) -> Finding | None:
        utility, pair = verdict.task.game.worth(verdict.task.root), pair_in(run.value)
        if pair and pair[1] is None and verdict.value is not None and close(pair[0], utility):
            return None
        problem = f"`{self.function}` gave the wrong answer for a finished game."
        return Finding(problem, f"({figure(utility)}, None)", show(run.value))

    def _in_search(self, verdict: Verdict, run: Run) -> Finding | None:
        if verdict.account is None or verdict.searched_rightly:
            return None
        if stray := verdict.stray:
            why = f"finishing at {label(stray.end)}, a game that never passed through that state."
            problem = f"`{self.function}` did not search from the state that it was given."
            return Finding(problem, why=why, step=stray.step)
        if verdict.objection and verdict.account.ledger.iterations < verdict.task.iterations:
            return Finding(
                f"`{self.function}` made a choice that UCB1 does not allow.",
                why=_objected(verdict.account, verdict.objection),
                step=verdict.reads[verdict.account.used].step,
            )
        return Finding(
            f"`{self.function}` did not run as many iterations as it was asked to. Each one must"
            " end in a finished game, whose result comes from `game.utility`.",
            count(verdict.task.iterations, "iteration"),
            count(len(verdict.reads), "result"),
        )

    def _in_answer(self, verdict: Verdict, run: Run) -> Finding | None:
        if verdict.value is None or verdict.move is None:
            problem = f"`{self.function}` must return a number and a legal action."
            return Finding(problem, "(value, action)", show(run.value))
        if verdict.account is None:
            problem = f"`{self.function}` returned a value that is no mean of its move's results."
            return None if verdict.is_plausible else Finding(problem)
        if verdict.is_answered_by(ledger := verdict.account.ledger):
            return None
        actions, moves = actions_of(verdict.task), best_moves(ledger)
        if verdict.move in moves:
            wrong, moves = "value", [verdict.move]
            why = f"returning a value that is not the mean result for MAX at {verdict.move}."
        else:
            wrong = "move"
            why = "returning a move that has neither the most visits nor the best mean."
        answers = [f"({figure(round(ledger.mean(m), 9))}, {actions[m]!r})" for m in moves]
        problem = f"`{self.function}` searched as it should, but returned the wrong {wrong}."
        return Finding(problem, listing(answers, "or"), show(run.value), why, len(run.steps))

    def draw(self, case: SearchCase, run: Run, key: Any) -> str:
        asked = f"{count(case['iterations'], 'iteration')}, with exploration {case['exploration']}."
        again = " The same game was searched once before." * case["again"]
        parts = [wrap(f"{setting(case)} {asked}{again}")]
        verdict = verdict_on(case, run)
        if (account := verdict.account) and account.ledger.iterations:
            done = count(account.ledger.iterations, "iteration")
            parts.append(f"The tree after {done}, counted from your results. Means are for MAX.")
            parts.append(draw_tree(account.ledger, verdict.objection))
        return "\n\n".join(parts)

    def credit(self, case: SearchCase, run: Run, key: Any, aspect: str) -> float:
        verdict = verdict_on(case, run)
        if not verdict.reads or verdict.stray or _is_another_algorithm(verdict):
            return 0.0
        if not verdict.objection or verdict.has_one_slip:
            done = len(verdict.reads) / case["iterations"]
            return SLIP_CREDIT * (1 if done > 0.9 or verdict.searched_rightly else done)
        return SLIP_CREDIT * verdict.share_allowed

    def technique(self, case: SearchCase, run: Run, key: Any, found: Findings) -> Technique | None:
        verdict = verdict_on(case, run)
        if not verdict.reads:
            return Technique.GUESSED
        if not _can_tell(verdict) or (not found and case["iterations"] < 4 * _TELLING):
            return None
        return Technique.ABSENT if found and _is_another_algorithm(verdict) else Technique.SHOWN

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        return names_for(evidence)

    def snippet(self, failure: Failure, key: Any) -> Snippet:
        case = failure.case

        def call(seed: int) -> str:
            arguments = f"{case['iterations']}, Random({seed}), {case['exploration']}"
            return f"{self.function}(game, state, {arguments})"

        earlier = [call(case["rng"] + 1)] * case["again"]
        return Snippet(
            [*set_up_lines(case), *earlier, f"print({call(case['rng'])})"], SET_UP_IMPORTS
        )


def _objected(account: Account, objection: Objection) -> str:
    ledger, (taken, allowed) = account.ledger, objection
    parent = taken[:-1]
    went = f"iteration {ledger.iterations + 1} went from {label(parent)} to {label(taken)}"
    if ledger.passes_over(objection):
        return f"{went} again, although {label(allowed[0])} had no visits yet."
    scores = scores_at(ledger, parent)
    best = max(scores, key=scores.__getitem__)
    side = "MAX, who chooses there" if ledger.side(parent) > 0 else "MIN, whose rewards are negated"
    return (
        f"{went}. For {side}, that scores {number(scores[taken])},"
        f" and {label(best)} scores {number(scores[best])}."
    )


def _can_tell(verdict: Verdict) -> bool:
    task = verdict.task
    return task.iterations >= _TELLING * len(task.game.children(task.root)) > 0


def _is_another_algorithm(verdict: Verdict) -> bool:
    """It keeps no tree, shares its playouts out evenly, or pays no heed to `iterations`."""
    if not verdict.objection or not _can_tell(verdict):
        return False
    if verdict.has_one_slip or verdict.has_no_tree:
        return verdict.has_no_tree
    task = verdict.task
    shares = Counter(read.end[: len(task.root) + 1] for read in verdict.reads)
    tries = [shares[child] for child in task.game.children(task.root)]
    return max(tries) - min(tries) <= 1 or not 0.5 < len(verdict.thinned) / task.iterations < 2

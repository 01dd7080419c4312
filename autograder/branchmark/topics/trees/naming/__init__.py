"""Names the mistakes of a game search that take a solver to work out.

The student's function is watched on probes. A twin is a search that makes chosen slips, in the
student's own order of moves. A slip is named if a twin with it does what the function did on every
probe and on the failed case, and if the slip bears on that case.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from branchmark.topics.trees.naming import symptoms
from branchmark.topics.trees.naming.fitting import (
    Explanation,
    agreed,
    bearing,
    is_answer,
    searches_alike,
)
from branchmark.topics.trees.naming.moves import has_right_move, move_names
from branchmark.topics.trees.naming.orders import order_name, tries_best_first
from branchmark.topics.trees.naming.rules import Rulebook
from branchmark.topics.trees.naming.scales import cap_name, scale_name
from branchmark.topics.trees.naming.sightings import Sighting, sight
from branchmark.topics.trees.naming.slips import Kind, of_waste
from branchmark.topics.trees.naming.study import Study, has_right_value, study_of
from branchmark.topics.trees.naming.tables import reuse_name, table_name
from branchmark.topics.trees.naming.twin import outcomes
from searchlab.checking.base import ANSWER, EFFICIENCY, SOUNDNESS, is_number
from searchlab.checking.naming import Evidence
from searchlab.topics.trees.check import TreeCheck
from searchlab.topics.trees.facts import fact_of
from searchlab.topics.trees.facts.planting import gives_value, pair_of
from searchlab.topics.trees.held_tree import hold
from searchlab.topics.trees.named_check import NamedCheck
from searchlab.topics.trees.odd_games import STOPPED

_OPTIONS = {"depth", "quiescence", "hints", "clock", "bounds", "random_opponent", "agents"}
# These leave the value alone, so a second fault may be in it.
_OF_FORM = ("value_without_a_move", "pair_reversed", "state_for_move", "index_for_move")

Names = list[str]


def name_by_twins(evidence: Evidence, prunes: bool, dice: bool) -> Names:
    check, case, run = evidence.check, evidence.case, evidence.run
    fact = fact_of(evidence)
    if run.fault or (fact and fact not in _OF_FORM):
        return []
    if isinstance(check, TreeCheck):
        watcher = replace(check, proves=True)
    elif gives_value(evidence):
        watcher = TreeCheck(check.function, prunes)
    else:
        return []
    study = study_of(evidence, watcher, Kind(frozenset(_OPTIONS & case.keys()), dice))
    if not study.probes:
        return []
    failed = sight(case, run, watcher.gives_value, study.goes_backwards)
    if fact:
        return [] if has_right_value(failed) else _of_answer(study, failed)
    if all(map(symptoms.idle_name, [failed, *study.probes])):
        return ["nothing_is_valued"]
    found = check.failures(case, run, evidence.key)
    inquiry: Callable[[Evidence, Study, Sighting], Iterator[Names]] = _into_waste
    if ANSWER in found:
        inquiry = _into_answer
    elif found.get(SOUNDNESS) == evidence.finding:
        inquiry = _into_luck
    return next(filter(None, inquiry(evidence, study, failed)), [])


def _some(*slugs: str | None) -> Names:
    return [slug for slug in slugs if slug]


def _lookalike(evidence: Evidence) -> Names:
    is_traced = isinstance(evidence.check, NamedCheck) and evidence.check.is_traced
    return _some(evidence.lookalike()) if is_traced else []


def _of_answer(study: Study, failed: Sighting) -> Names:
    is_move_wrong = failed.value is None or has_right_value(failed)
    beside_the_point = {slip.slug for slip in of_waste(study.kind)}
    if symptoms.is_too_shallow(failed):
        beside_the_point.add("older_result_returned")

    def named(twins: list[Explanation]) -> Names:
        names = [
            bearing(twin, failed, lambda o: o.ties if is_move_wrong else round(o.value, 9))
            for twin in twins
            if twin[1:]
            if any(
                is_answer(o, failed) and (not is_move_wrong or failed.move in (o.ties or [None]))
                for o in outcomes(Rulebook(twin), failed)
            )
        ]
        return [slug for slug in agreed(names) if slug not in beside_the_point]

    if is_move_wrong and all(map(has_right_value, study.probes)):
        return []
    return named(study.by_answers) or named(study.by_searches) or named(study.by_failure(failed))


def _of_reads(twins: list[Explanation], failed: Sighting, is_exact: bool) -> Names:
    fitting = [twin for twin in twins if not is_exact or searches_alike(Rulebook(twin), failed)]
    return agreed([bearing(twin, failed, lambda outcome: outcome.valued) for twin in fitting])


def _into_answer(evidence: Evidence, study: Study, failed: Sighting) -> Iterator[Names]:
    """Each of these inquiries gives the most exact names first, and only the first are used."""
    has_values = study.check.gives_value
    if has_values and not is_number(pair_of(failed.run)[0]):
        return
    yield _of_answer(study, failed)
    if has_values:
        yield _some(scale_name(study, failed))
    is_move_alone = not has_values or (has_right_value(failed) and not has_right_move(failed))
    if is_move_alone:
        yield move_names(study, failed)
    yield _lookalike(evidence)
    is_sound = all(map(has_right_value, study.probes))
    if has_values and is_move_alone and is_sound and failed.move in list(failed.actions):
        yield ["move_does_not_earn_the_value"]
    if has_right_value(failed):
        return
    if is_sound:
        yield _some(cap_name(failed))
    if has_values and "graph" in failed.case and is_sound:
        yield _some(table_name(study, failed))
    # Where the probes are explained, a symptom would most likely be of the same fault.
    if is_sound or symptoms.is_too_shallow(failed) or not _is_explained(study):
        yield study.one_symptom(ANSWER, _symptoms(evidence, study, failed))


def _symptoms(evidence: Evidence, study: Study, failed: Sighting) -> Iterator[str | None]:
    is_value_wrong = failed.value is not None and not has_right_value(failed)
    yield symptoms.deepening_name(failed) or symptoms.horizon_name(failed)
    if is_value_wrong:
        yield symptoms.root_name(study, failed)
    if not isinstance(evidence.check, TreeCheck):
        return
    yield symptoms.idle_name(failed)
    nesting = None
    if is_value_wrong:
        yield symptoms.node_name(study, failed, evidence.key)
        nesting = symptoms.nesting_name(study, failed, evidence.key)
    skip = symptoms.skip_name(failed, evidence.key)
    yield from (nesting, skip) if hold(failed.case).estimated else (skip, nesting)


def _is_explained(study: Study) -> bool:
    twins = study.by_answers or study.by_searches
    return bool(agreed([[slip.slug for slip in twin[1:]] for twin in twins]))


def _into_luck(evidence: Evidence, study: Study, failed: Sighting) -> Iterator[Names]:
    wasteful = {slip.slug for slip in of_waste(study.kind)}
    yield _of_reads(study.by_answers, failed, is_exact=False)
    yield [slug for slug in _of_reads(study.by_searches, failed, True) if slug not in wasteful]
    yield _lookalike(evidence)
    if not _is_explained(study):
        yield study.one_symptom(ANSWER, _symptoms(evidence, study, failed))


def _into_waste(evidence: Evidence, study: Study, failed: Sighting) -> Iterator[Names]:
    case, check = failed.case, evidence.check
    if "graph" in case and failed.run.value != STOPPED:
        yield _lookalike(evidence)
        yield _some(reuse_name(study, failed))
        return
    is_misordered = case.get("hints") == "perfect" and not tries_best_first(failed)
    is_traced = failed.valued is not None and isinstance(check, TreeCheck) and check.prunes
    missed = symptoms.waste_name(failed, evidence.key) if is_traced else None
    pruning = partial(_of_reads, study.by_searches, failed, True) if missed else list
    yield _some(order_name(study) if is_misordered else None, *pruning())
    yield _lookalike(evidence)
    yield _some(symptoms.repeats_name(study, failed) if is_traced or failed.valued else None)
    if all(map(has_right_value, study.probes)):
        yield study.one_symptom(EFFICIENCY, ["best_hint_not_first" if is_misordered else missed])

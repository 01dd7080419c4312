"""Puts the questions about a search on a graph in order, so that one fault gets one name."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from searchlab.checking.naming import Evidence, can_be_matched
from searchlab.harness.runs import Cause
from searchlab.topics.paths.naming import answers, backtracking, beams, corners, repeats, rounds
from searchlab.topics.paths.naming.crashes import kind_of_crash
from searchlab.topics.paths.naming.giving_up import why_it_gave_up
from searchlab.topics.paths.naming.inquiry import Inquiry, Unanswered
from searchlab.topics.paths.naming.orders import wrong_order
from searchlab.topics.paths.naming.second_routes import mishandled_routes

# A run on more states than this may be slow without being stuck.
_FEW_STEPS = 200


def name_search(evidence: Evidence) -> list[str]:
    inquiry, found = Inquiry(evidence), []
    try:
        for slug in _names(inquiry) if can_be_matched(evidence.run) else _stuck(inquiry):
            found += [slug] if slug else []
    except Unanswered:
        pass
    return found


def _stuck(inquiry: Inquiry) -> Iterator[str]:
    """No probe is run, since it too might take all its time."""
    run, failed = inquiry.evidence.run, inquiry.failed
    is_stuck = run.fault and run.fault.cause in (Cause.SLOW, Cause.MEMORY)
    if not is_stuck or inquiry.case.get("answer_only") or "before" in inquiry.case:
        return
    if inquiry.order is not None and len(run.steps) < _FEW_STEPS and failed.met_a_goal:
        yield "stuck_after_goal"
    elif inquiry.deepens and not run.steps:
        yield "stuck_before_start"


def _names(inquiry: Inquiry) -> Iterable[str | None]:
    if slug := corners.trigger(inquiry):
        return [slug]
    if inquiry.failed.crashed and not corners.popped_nothing(inquiry.evidence.run):
        return [kind_of_crash(inquiry.evidence.run)]
    if not inquiry.walks_a_line:
        return answers.on_a_line(inquiry)
    if inquiry.is_garbled:
        return [answers.garbled(inquiry)]
    if slug := why_it_gave_up(inquiry):
        return [slug]
    return _of_the_algorithm(inquiry)(inquiry)


def _of_the_algorithm(inquiry: Inquiry) -> Callable[[Inquiry], Iterable[str | None]]:
    if inquiry.order is None:
        return rounds.names if inquiry.deepens else backtracking.names
    return beams.names if inquiry.order == "beam" else _of_a_frontier


def _of_a_frontier(inquiry: Inquiry) -> Iterator[str | None]:
    again = repeats.why_again(inquiry) if inquiry.repeated else None
    # Re-opening a state that was taken too soon is not a fault of its own.
    if inquiry.chose_wrongly or (inquiry.repeated and not again):
        order = wrong_order(inquiry)
        yield order
        if not order and repeats.goes_past_the_goal(inquiry):
            yield "searches_on_past_goal"
        else:
            yield from mishandled_routes(inquiry, is_in_order=not order)
    yield again

"""Names the mistakes of a problem that the student wrote, whatever its rules are."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from searchlab.checking.examples import same
from searchlab.checking.naming import Evidence, can_be_matched
from searchlab.topics.paths.naming.crashes import kind_of_crash


def stops_of(value: Any) -> list[list[Any]]:
    """A tour's facts, or none if they are not in the form that the driver gives them."""

    def is_list(item: Any, size: int) -> bool:
        return type(item) is list and len(item) == size

    is_tour = type(value) is list and all(
        is_list(stop, 3) and type(stop[1]) is list and all(is_list(move, 2) for move in stop[1])
        for stop in value
    )
    return value if is_tour else []


def name_tour(evidence: Evidence) -> Iterator[str | None]:
    case, run = evidence.case, evidence.run
    if not can_be_matched(run):
        return
    if "beside" in case:
        alone = {name: value for name, value in case.items() if name != "beside"}
        if not evidence.check.failures(alone, evidence.run_on(alone), evidence.key):
            yield "puzzles_share_sizes"
            return
    if run.fault:
        yield kind_of_crash(run)
        return
    for stop, (got, right) in enumerate(zip(stops_of(run.value), evidence.key.facts())):
        if got[0] != right[0]:
            # If the test was right about this situation before, it is the state that is wrong.
            if right[2] == stop:
                yield "goal_too_soon" if got[0] else "goal_not_recognised"
        elif not same(got[1], right[1]):
            yield from _wrong_moves(evidence, got[1], right[1])
        elif got[2] != right[2] and type(got[2]) is int:
            yield "situations_confused" if got[2] < right[2] else "one_situation_two_states"
        else:
            continue
        return


def _wrong_moves(evidence: Evidence, got: list[Any], right: list[Any]) -> Iterator[str | None]:
    actions, wanted = ([repr(action) for action, _ in side] for side in (got, right))
    if sorted(actions) == sorted(wanted):
        yield "wrong_action_cost"
    elif set(actions) == set(wanted):
        yield "action_listed_twice"
    elif got and sorted(repr(cost) for _, cost in got) == sorted(wanted):
        yield "triple_out_of_order"
    else:
        modelled = evidence.modelled()
        yield from modelled if modelled else [evidence.lookalike()]

"""Names what is wrong with the way that a path is written down."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from searchlab.topics.paths.naming.crashes import kind_of_crash
from searchlab.topics.paths.naming.inquiry import LINE, Inquiry, Seen

_STATES = list("SABCG")
_ACTIONS = ["S>A", "A>B", "B>C", "C>G"]
_COST = 10
# What is left of the line's actions, in each way of getting them wrong.
_SLIPS: dict[str, list[list[Any]]] = {
    "path_starts_with_placeholder": [[extra, *_ACTIONS] for extra in (None, "", "S")],
    "last_action_missing": [_ACTIONS[:-1]],
    "first_action_missing": [_ACTIONS[1:]],
    "actions_shifted": [[None, *_ACTIONS[:-1]], [*_ACTIONS[1:], None]],
    "action_repeated": [[*_ACTIONS, _ACTIONS[-1]], [_ACTIONS[0], *_ACTIONS]],
    "one_action_only": [_ACTIONS[:1], _ACTIONS[-1:]],
    "action_taken_apart": [list("".join(_ACTIONS))],
    "returns_states": [_STATES, _STATES[1:], _STATES[:-1]],
}


def on_a_line(inquiry: Inquiry) -> Iterator[str | None]:
    """For code that returns no path even where there is nothing to choose."""
    failed = inquiry.failed
    if failed.route:
        return
    line = inquiry.probe(LINE)
    if line.value and inquiry.is_garbled:
        # States that are plain names can be recognised in the answer.
        yield from _shape(inquiry.probe(LINE, states=dict(zip(_STATES, _STATES))).value)
    elif not inquiry.is_garbled and inquiry.solution["path"] and not kind_of_crash(line.run):
        yield _unfinished(inquiry, line)


def _shape(value: Any) -> Iterator[str]:
    if value is True or (type(value) in (int, float) and value in (_COST, len(_ACTIONS))):
        yield "returns_no_actions"
    elif value in (_ACTIONS[0], _ACTIONS[-1]):
        yield "one_action_only"
    elif type(value).__name__ == "Opaque" and "iterator" in repr(value):
        yield "returns_an_iterator"
    if not isinstance(value, (list, tuple)):
        return
    items = list(value)
    if any(isinstance(item, (list, tuple)) and list(item) == _ACTIONS for item in items):
        yield "path_wrapped"
    elif items == _ACTIONS[::-1]:
        yield "path_reversed"
    elif slip := _slip(items):
        yield slip
    elif slip := _slip(items[::-1]):
        yield from ("path_reversed", slip)
    elif any(isinstance(i, (list, tuple)) for i in items) and all(
        a in repr(items) for a in _ACTIONS
    ):
        yield "actions_wrapped"


def _slip(items: list[Any]) -> str | None:
    return next((slug for slug, forms in _SLIPS.items() if items in forms), None)


def _unfinished(inquiry: Inquiry, line: Seen) -> str | None:
    if line.met_a_goal:
        if line.value == [] and inquiry.failed.value == []:
            return "path_comes_back_empty"
        return "found_path_lost" if inquiry.failed.met_a_goal else None
    if not line.order:
        return "start_never_expanded" if line.gave_up and not inquiry.failed.order else None
    if inquiry.deepens:
        return "rounds_get_no_deeper" if line.is_endless else "rounds_end_too_soon"
    return "only_start_expanded" if line.order == ["S"] and len(inquiry.failed.order) == 1 else None


def mixes_routes(inquiry: Inquiry) -> bool:
    mixed = (["S>A", "S>B", "B>G"], ["A>B", "B>G"])
    seen = inquiry.both_ways("S>A 1, S>B 9, A>B 1, B>G 1", {"A": 1, "B": 1})
    return any(each.value in mixed for each in seen) and all(inquiry.routes("S>A, S>B 9, B>G"))


def garbled(inquiry: Inquiry) -> str | None:
    """For code that is right on a line, and so goes wrong only where paths part or meet."""
    value, graph = inquiry.failed.value, inquiry.graph
    moves = {action: (n, head) for n in graph.states() for action, head, _ in graph.successors(n)}
    if not isinstance(value, (list, tuple)):
        return None
    if inquiry.has_merges and inquiry.order is not None and mixes_routes(inquiry):
        return "action_and_parent_disagree"
    reached = {graph.start()}
    for action in value:
        tail, head = moves.get(action, ("", "")) if isinstance(action, str) else ("", "")
        reached |= {head} if tail in reached else set()
    forks = inquiry.both_ways("S>A, A>B, S>C 2, C>D, C>E, E>G 2, C>F, S>H", {"C": 1, "E": 1})
    wanted = {"S>C", "C>E", "E>G"}
    holds_more = any(
        isinstance(seen.value, list) and wanted < set(map(str, seen.value)) for seen in forks
    )
    if holds_more and not reached.isdisjoint(graph.goals):
        return "abandoned_actions_in_path"
    return None

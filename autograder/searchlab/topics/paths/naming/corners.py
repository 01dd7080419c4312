"""Names a failure at a corner, where the same code is right once the corner is taken away."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any, cast

from searchlab.checking.base import Check, Findings
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner
from searchlab.problems.routes import path_cost
from searchlab.topics.paths.cases import GraphCase
from searchlab.topics.paths.check import is_vast
from searchlab.topics.paths.driver import GraphProxy, as_state
from searchlab.topics.paths.held_graph import HeldGraph
from searchlab.topics.paths.naming.crashes import kind_of_crash, message_of
from searchlab.topics.paths.naming.inquiry import LINE, Inquiry, Seen, answered
from searchlab.topics.paths.naming.rounds import has_fixed_step

# `heappop` says only the last.
_POPPED_NOTHING = re.compile(r"pop from (an )?empty|^IndexError: index out of range")
# No path of a probe costs as much.
_LARGE = 100


def trigger(inquiry: Inquiry) -> str | None:
    kinds = (_second_call, _odd_states, _odd_actions, _start_is_goal, _no_path, _odd_costs, _size)
    return next(filter(None, (kind(inquiry) for kind in kinds)), None)


def popped_nothing(run: Run) -> bool:
    return bool(_POPPED_NOTHING.search(message_of(run)))


def _second_call(inquiry: Inquiry) -> str | None:
    case = inquiry.case
    if "before" not in case and not case.get("twice"):
        return None
    # Any `states` load the file afresh. A kit's key for a second call ends as an ordinary one's.
    alone = {name: value for name, value in case.items() if name not in ("before", "twice")}
    if not inquiry.passes(cast(GraphCase, {"states": {}, **alone, "ordinary": True})):
        return None
    watch = _ListWatch(inquiry.check.function, inquiry.check.informed)
    has_changed = case.get("twice") and answered(inquiry.evidence, case, watch).value is True
    return "empties_successors" if has_changed else "keeps_state"


@dataclass(frozen=True)
class _ListWatch(Check):
    """Its run returns whether the search changed the length of a list of successors."""

    informed: bool

    def run(self, student: Runner, case: GraphCase) -> Run:
        given = {"informed": self.informed, "arguments": case.get("arguments", [])}
        plain = {"states": {}, "unorderable": False, "twice": True}
        payload = HeldGraph(case).whole() | given | plain
        call = Call(self.function, payload, f"{__name__}:drive_once", fresh=True)
        return student.run(call, HeldGraph(case).answer)

    def compare(self, case: GraphCase, run: Run, key: Any) -> Findings:
        return {}

    def draw(self, case: GraphCase, run: Run, key: Any) -> str:
        return ""


def drive_once(search: Any, payload: dict[str, Any], ask: Ask) -> bool:
    problem = GraphProxy(payload, ask)
    given = [lambda state: problem._look_up(state)[2]] if payload["informed"] else []
    search(problem, *given, *payload["arguments"])
    lists = problem._lists or {}
    return any(len(moves) != len(payload["moves"][name]) for name, moves in lists.items())


def _odd_states(inquiry: Inquiry) -> str | None:
    values = inquiry.case.get("states", {})
    states = {name: as_state(value) for name, value in values.items()}
    if len(set(map(hash, states.values()))) < len(set(states.values())):
        # Python hashes -1 and -2 alike.
        alike, apart = ({"A": [7, -1], "B": [7, last]} for last in (-2, -3))
        if inquiry.probe(LINE, states=apart).route and not inquiry.probe(LINE, states=alike).route:
            return "hash_for_state"
    # Each stand-in is of the same type, and differs only in counting as true.
    truthy = {int: 7001, str: "a state", tuple: [7002]}
    others = {name: truthy.get(type(state)) for name, state in states.items() if not state}
    if others and inquiry.passes(inquiry.case | {"states": values | others}):
        return "drops_falsy_state"
    return None


def _odd_actions(inquiry: Inquiry) -> str | None:
    case, failed = inquiry.case, inquiry.failed
    message = message_of(failed.run)
    if case.get("mixed") and re.search(r"instances of '(int' and 'str|str' and 'int)'", message):
        plain = answered(inquiry.evidence, case | {"mixed": False})
        return "compares_actions" if message_of(plain) != message else None
    if case.get("numbered") and not failed.route and not failed.crashed and inquiry.walks_a_line:
        # The second of two actions is numbered 1.
        second = "S>D 9, S>A, A>D 9, A>G"
        if not inquiry.probe(LINE, numbered=True).route:
            return "drops_falsy_action" if inquiry.probe(second, numbered=True).route else None
    return None


def _start_is_goal(inquiry: Inquiry) -> str | None:
    failed = inquiry.failed
    if inquiry.graph.start() not in inquiry.graph.goals or not inquiry.walks_a_line:
        return None
    if failed.run.steps and failed.value != []:
        return "start_never_tested" if not failed.crashed or popped_nothing(failed.run) else None
    if failed.crashed:
        return None if kind_of_crash(failed.run) else "empty_path_mishandled"
    return None if failed.value == [] else "empty_path_mishandled"


def _no_path(inquiry: Inquiry) -> str | None:
    failed = inquiry.failed
    if inquiry.solution["path"] is not None or failed.route:
        return None
    if not failed.run.fault and failed.value in ([], ()):
        # The last path that was tried is empty too, if the start has no action.
        is_last_path = len(failed.order) == 1 and inquiry.probe("S>A, A>B").value
        return "false_path" if is_last_path else "empty_list_for_no_path"
    if not inquiry.walks_a_line:
        return None
    lost = inquiry.probe("S>A, A>B")
    if failed.is_endless or (not failed.run.fault and failed.value is None):
        goes_on = inquiry.deepens and inquiry.repeated and len(lost.rounds) > 9
        return "deepens_for_ever" if goes_on and _is_stuck(lost) else None
    if not failed.crashed:
        is_path = isinstance(failed.value, list) and isinstance(lost.value, list)
        return (
            "false_path"
            if is_path
            else "other_value_for_no_path" if lost.value is not None else None
        )
    # Code that crashes at any dead end does so whether or not there is a path.
    dead_ends = "S>A 1, S>B 2, B>C 2, C>G 2"
    if not lost.crashed or not all(inquiry.routes(dead_ends, {"B": 2, "C": 2})):
        return None
    if message_of(lost.run).partition(":")[0] != message_of(failed.run).partition(":")[0]:
        return None
    is_pop = popped_nothing(failed.run) and inquiry.order is not None
    return "crashes_without_a_path" if is_pop else "assumes_a_path"


def _is_stuck(lost: Seen) -> bool:
    """Whether the last rounds all expanded everything, and so were not on their way up."""
    return all(len(set(names)) == len(lost.graph.states()) for names in lost.rounds[-6:-1])


def _odd_costs(inquiry: Inquiry) -> str | None:
    path, failed = inquiry.solution["path"], inquiry.failed
    if not path or not inquiry.walks_a_line:
        return None
    if any(cost == 0 for _, _, cost in inquiry.case["edges"]):
        if not inquiry.probe("S>A 1, A>B 0, B>G 1").route and not failed.is_endless:
            return "drops_free_actions"
        cheap = "S>A 1, A>B {0}, B>C {0}, C>G 1, S>Z 2.25"
        is_dearer = inquiry.chose_wrongly and inquiry.routes(cheap.format(0)) == {"SZ"}
        if is_dearer and inquiry.routes(cheap.format(0.0625)) == {"SABCG"}:
            return "charges_for_free_action"
    cost = path_cost(inquiry.graph, path)
    if not failed.route and cost > _LARGE and not inquiry.probe("S>A, A>G", scale=cost / 2).route:
        return None if has_fixed_step(inquiry) else "finite_infinity"
    return None


def _size(inquiry: Inquiry) -> str | None:
    if not is_vast(inquiry.case) or not inquiry.is_lost or not inquiry.walks_a_line:
        return None
    if len(inquiry.solution["path"]) > _LARGE // 2:
        return "depth_limit_capped"
    few = "S>A, S>B, S>C 2, S>D, S>E, C>G 2"
    return "frontier_capped" if all(inquiry.routes(few, {"C": 2})) else None

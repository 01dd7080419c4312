"""Names the slips in a heuristic, by a model of the formula that the question asks for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from branchmark.topics.heuristics.models import points, river, tiles
from searchlab.checking.examples import ExampleCheck, same
from searchlab.checking.naming import Evidence
from searchlab.checking.slips import Answer, Slip, runs_on, slips_in_formula
from searchlab.harness.runs import Run


class Model(NamedTuple):
    formula: Callable[..., float]
    slips: Sequence[Slip]
    probes: Sequence[Sequence[Any]]
    # For code that no slips explain: a slug, and the arguments on which alone it may then be wrong.
    regions: Sequence[tuple[str, Callable[..., bool]]] = ()


CROSSINGS = Model(
    river.crossings,
    river.CROSSING_SLIPS,
    river.CROSSING_PROBES,
    [
        ("not_zero_at_goal", lambda state, seats: not state[0] + state[1]),
        ("wrong_when_all_fit", lambda state, seats: 0 < state[0] + state[1] <= seats),
        ("wrong_with_boat_across", lambda state, seats: not state[2]),
    ],
)
_AT_GOAL = ("not_zero_at_goal", lambda state, goal: state == goal)
_POINT_REGIONS = [
    _AT_GOAL,
    ("signs_kept", lambda point, goal: point[0] < goal[0] or point[1] < goal[1]),
]


def model_of(formula: Callable[..., float], arguments: Sequence[Any]) -> Model | None:
    """The model that computes `formula`, which takes such arguments. A course's own has none."""
    if len(arguments) == 1:
        models = [Model(river.passengers, river.PASSENGER_SLIPS, river.PASSENGER_PROBES)]
    elif len(arguments[0]) == 2:
        models = [
            Model(points.straight, points.STRAIGHT_SLIPS, points.PROBES, _POINT_REGIONS),
            Model(points.octile, points.OCTILE_SLIPS, points.PROBES, _POINT_REGIONS),
        ]
    else:
        models = [
            Model(tiles.misplaced, tiles.MISPLACED_SLIPS, tiles.probes(), [_AT_GOAL]),
            Model(tiles.manhattan, tiles.MANHATTAN_SLIPS, tiles.probes(), [_AT_GOAL]),
        ]
    alike = (m for m in models if all(same(m.formula(*a), formula(*a)) for a in m.probes))
    return next(alike, None)


def name_slips(evidence: Evidence, model: Model | None, arguments: Sequence[Any]) -> list[str]:
    """`arguments` are those of a call that went wrong."""

    def run_on(arguments: Sequence[Any]) -> Run:
        return evidence.run_on({"arguments": list(arguments)}, check)

    def is_wrong(answer: Answer) -> bool:
        assert model
        return not same(answer[1].value, model.formula(*answer[0]))

    check = ExampleCheck(evidence.check.function)
    seen = runs_on(run_on, [arguments, *model.probes]) if model else []
    if not model or not seen or not is_wrong(seen[0]):
        return []
    if seen[0][1].value is None and not seen[0][1].fault:
        return ["returns_nothing"]
    if slugs := slips_in_formula(model.formula, model.slips, seen[0], seen[1:]):
        return slugs
    wrong = [arguments for arguments, _ in filter(is_wrong, seen)]
    for slug, holds in model.regions:
        # One wrong answer in a wide region could have any cause.
        is_telling = len(wrong) > 2 or slug == _AT_GOAL[0]
        if is_telling and not seen[0][1].fault and all(holds(*own) for own in wrong):
            return [slug]
    return []

"""Names the mistakes of a search on a real grid."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import pairwise
from math import dist, sqrt
from typing import Any, cast

from searchlab.checking.naming import Evidence, can_be_matched, only
from searchlab.harness.runs import Cause, Run
from searchlab.problems.grid import Cell, Grid
from searchlab.topics.paths.cases import GridCase
from searchlab.topics.paths.driver import EXPAND
from searchlab.topics.paths.grid_check import SIGHT, GridCheck, WaypointCheck, grid_of
from searchlab.topics.paths.naming.corners import popped_nothing
from searchlab.topics.paths.naming.crashes import kind_of_crash
from searchlab.topics.paths.naming.inquiry import Unanswered, answered

_OPEN: GridCase = {"rows": ["......"] * 3, "start": [0, 0], "goal": [5, 2], "taut": True}
_BEND: GridCase = {"rows": ["....", "###.", "...."], "start": [0, 0], "goal": [0, 2]}
# Only the top row can be reached, so g is plain, and the order of its cells shows the priority.
_START, _GOAL = (14, 0), (19, 7)
_ROW: GridCase = {
    "rows": ["." * 34, *["#" * 34] * 6, "." * 34],
    "start": list(_START),
    "goal": list(_GOAL),
}
_ROOM: GridCase = {"rows": [*["." * 9] * 5, "#" * 9, "." * 9], "start": [0, 0], "goal": [8, 6]}
# From g, and the cell's distances from the goal across and down.
_PRIORITIES: list[tuple[str, Callable[[int, int, int], float]]] = [
    ("", lambda g, x, y: g + dist((x, y), (0, 0))),
    ("ignores_heuristic", lambda g, x, y: g),
    ("manhattan_estimate", lambda g, x, y: g + x + y),
    ("path_length_lost", lambda g, x, y: g + x * x + y * y),
    ("path_length_lost", lambda g, x, y: x),
    ("cost_counted_twice", lambda g, x, y: g * (g + 1) / 2 + dist((x, y), (0, 0))),
]


def name_on_grid(evidence: Evidence) -> list[str]:
    run, found = evidence.run, []
    if not can_be_matched(run):
        is_stuck = run.fault and run.fault.cause in (Cause.SLOW, Cause.MEMORY)
        cells = [tuple(step.subject) for step in run.steps if step.kind == EXPAND]
        is_near = cells and dist(cells[-1], evidence.case["goal"]) < 2
        return ["stuck_after_goal"] if is_stuck and is_near and len(cells) < 200 else []
    try:
        for slug in _names(evidence):
            found += [slug] if slug else []
    except Unanswered:
        pass
    return found


def _names(evidence: Evidence) -> Iterator[str | None]:
    run, check = evidence.run, cast(GridCheck, evidence.check)
    if evidence.finding.mistake:
        yield evidence.finding.mistake
    elif slug := _corner(evidence):
        yield slug
    elif run.fault:
        yield kind_of_crash(run)
        if run.fault.cause is Cause.NODES and isinstance(check, WaypointCheck):
            cells = [tuple(step.subject) for step in run.steps]
            yield "cell_expanded_again" if len(cells) > 20 * len(set(cells)) else None
    elif isinstance(check, WaypointCheck) and run.value is not None:
        is_garbled = check.fault(grid_of(evidence.case), run.value)
        yield from _garbled(evidence) if is_garbled else _roundabout(evidence)
    elif isinstance(check, WaypointCheck):
        only_start = len(run.steps) == 1 and len(answered(evidence, _OPEN).steps) == 1
        yield "only_start_expanded" if only_start else None


def _is_path(evidence: Evidence, case: GridCase) -> bool:
    check = cast(GridCheck, evidence.check)
    return not check.fault(grid_of(case), answered(evidence, case).value)


def _corner(evidence: Evidence) -> str | None:
    case, run = evidence.case, evidence.run
    if "before" in case:
        alone = {name: value for name, value in case.items() if name != "before"}
        passes = not evidence.check.failures(alone, answered(evidence, alone), evidence.key)
        return "keeps_state" if passes else None
    shortest = evidence.key.shortest()
    if shortest is None and not run.fault and run.value in ([], ()):
        return "empty_list_for_no_path"
    if shortest or not _is_path(evidence, _OPEN):
        return None
    if shortest == 0:
        if not isinstance(evidence.check, WaypointCheck):
            return None
        return "start_never_tested" if run.steps else None if run.fault else "lone_start_mishandled"
    if not run.fault:
        return "false_path" if isinstance(run.value, list) else "other_value_for_no_path"
    if run.fault.cause is not Cause.EXCEPTION or not _is_path(evidence, _BEND):
        return None
    return "crashes_without_a_path" if popped_nothing(run) else "assumes_a_path"


def _garbled(evidence: Evidence) -> Iterator[str]:
    check, grid = cast(WaypointCheck, evidence.check), grid_of(evidence.case)
    value, start, goal = evidence.run.value, grid.start(), grid.goal
    cells = check.marked(grid, value)
    if not cells:
        if isinstance(value, list) and value and all(isinstance(item, str) for item in value):
            yield "returns_moves"
        elif value == [] and start == goal:
            straight = check.marked(grid_of(_OPEN), answered(evidence, _OPEN).value)
            yield from _missing_ends(straight, grid_of(_OPEN)) if straight else ()
        return
    if cells[0] == start and cells[-1] == goal:
        yield "sight_not_checked"
        return
    if start != goal and (cells[0] == goal or cells[-1] == start):
        # One waypoint has no direction.
        bend = check.marked(grid_of(_BEND), answered(evidence, _BEND).value)
        if len(bend) > 1 and bend[0][1] > bend[-1][1]:
            yield "path_reversed"
    if not _is_path(evidence, _OPEN):
        yield from _missing_ends(cells, grid)


def _missing_ends(cells: list[Cell], grid: Grid) -> Iterator[str]:
    if grid.start() not in cells and grid.goal in cells:
        yield "start_left_out"
    if grid.goal not in cells and grid.start() in cells:
        yield "goal_left_out"


def _roundabout(evidence: Evidence) -> Iterator[str | None]:
    """For a path that can be followed, but is too long or took too much work."""
    finding, straight = evidence.finding, answered(evidence, _OPEN)
    if not _is_path(evidence, _OPEN):
        return
    if finding.step is None:
        if all(dist(*leg) < 1.5 for leg in pairwise(straight.value)):
            yield "no_short_cuts"
            return
        if not any(step.kind == SIGHT for step in straight.steps):
            yield "smooths_afterwards"
            return
    slug = _priority(evidence)
    # A search with no estimate still finds a short path.
    if slug and (slug != "ignores_heuristic" or finding.step is not None):
        yield slug
    elif slug == "" and _counts_grid_moves(answered(evidence, _ROOM)):
        yield "short_cut_not_counted" if finding.step is None else None
    elif slug == "" and finding.step is not None:
        cells = {tuple(step.subject) for step in straight.steps}
        yield "searches_on_past_goal" if len(cells) >= 17 else None


def _counts_grid_moves(room: Run) -> bool:
    """Whether f never fell, with g taken as the length of the grid moves from the corner."""
    cells = dict.fromkeys(tuple(step.subject) for step in room.steps)
    fs = [max(cell) + (sqrt(2) - 1) * min(cell) + dist(cell, _ROOM["goal"]) for cell in cells]
    return len(fs) > 40 and all(one <= other + 1e-9 for one, other in pairwise(fs))


def _priority(evidence: Evidence) -> str | None:
    """The slug for how the cells are ranked, which is empty if they are ranked rightly."""
    row = answered(evidence, _ROW)
    fitting = [slug for slug, priority in _PRIORITIES if _fits(row, priority)]
    if "ignores_heuristic" in fitting:
        # A g that is far too large also drowns h, but leaves it to break the ties.
        moved = answered(evidence, _ROW | {"goal": [2 * _START[0] - _GOAL[0], _GOAL[1]]})
        if [step.subject for step in moved.steps] == [step.subject for step in row.steps]:
            return "ignores_heuristic"
        fitting.remove("ignores_heuristic")
    return only(fitting)


def _fits(row: Run, priority: Callable[[int, int, int], float]) -> bool:
    """Whether it always went on at the end of the row whose next cell had the lower priority."""

    def rank(x: int) -> Any:
        return priority(abs(x - _START[0]), abs(x - _GOAL[0]), _GOAL[1])

    columns = list(dict.fromkeys(step.subject[0] for step in row.steps))
    width = len(_ROW["rows"][0])
    if len(columns) < width:
        return False
    for index, x in enumerate(columns[1:], 1):
        ends = [min(columns[:index]) - 1, max(columns[:index]) + 1]
        if rank(x) > min((rank(end) for end in ends if 0 <= end < width), default=-1) + 1e-9:
            return False
    return True

"""Names a problem's mistake from all that it did in one maze, whatever its states look like."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from glimmer.maze import Square, moved
from glimmer.surveys import Meeting, Overlay
from glimmer.walks import Walk
from searchlab.checking.naming import only


def name_breaches(overlay: Overlay, futures: Sequence[int]) -> str | None:
    maze, breaches = overlay.maze, overlay.breaches
    kinds = {breach.kind for breach in breaches.values()}
    if "rock" in kinds:
        ends = [moved(m.square, each.way) for m, each in breaches.items() if each.kind == "rock"]
        is_inside = any(0 <= x < maze.width and 0 <= y < maze.height for x, y in ends)
        # With its directions mixed up, a problem also lacks the moves that it meant.
        lacks_none = all(_offers_every_way(overlay, m) for m in breaches)
        return ("walks_into_rock" if is_inside else "walks_off_the_edge") if lacks_none else None
    if "move" in kinds:
        return None
    if "cost" in kinds:
        return _name_costs(overlay)
    walks = [Walk(maze, meeting.route) for meeting in breaches]
    starts_on_thing = maze.start in {*maze.keys, *maze.lamps, *maze.gems}
    if starts_on_thing and kinds <= {"late", "shut"}:
        is_mended_by_return = all(maze.start not in walk.trail[1:] for walk in walks)
        returns = (Walk(maze, m.route).trail[1:].count(maze.start) for m in overlay.meetings)
        is_shown = any(returns) and len(breaches) < _tests_of_progress(overlay)
        if is_mended_by_return:
            return "start_square_overlooked" if is_shown else None
    if overlay.confused(futures):
        return "state_holds_too_little"
    if kinds == {"passes"}:
        return "passes_locked_doors"
    if kinds == {"shut"}:
        return "door_stays_shut"
    if kinds == {"early"} and maze.lamps and not any(walk.missed(maze.lamps) for walk in walks):
        return "ends_before_the_lift"
    if kinds == {"early"} and all(walk.missed(maze.lamps | maze.gems) for walk in walks):
        return "ends_with_work_left"
    return "finished_job_is_no_goal" if kinds == {"late"} else None


def _offers_every_way(overlay: Overlay, meeting: Meeting) -> bool:
    offered = {way for way, _, _ in overlay.survey.answers[meeting.state][1]}
    return offered >= overlay.chart.exits(meeting.situation).keys()


def _tests_of_progress(overlay: Overlay) -> int:
    """How many meetings are at a goal, or beside a door that their key opens."""

    def is_test(meeting: Meeting) -> bool:
        ahead = (moved(meeting.square, way) for way in overlay.chart.exits(meeting.situation))
        return not overlay.chart.left[meeting.situation] or any(map(overlay.maze.doors.get, ahead))

    return sum(map(is_test, overlay.meetings))


def _name_costs(overlay: Overlay) -> str | None:
    charges = [
        (meeting.square, cost)
        for meeting in overlay.meetings
        for _, _, cost in overlay.survey.answers.get(meeting.state, (False, ()))[1]
    ]
    if not overlay.maze.rubble.intersection(square for square, _ in charges):
        return None
    if all(cost == 1 for _, cost in charges):
        return "rubble_costs_one"
    is_for_square_left = all(cost == overlay.maze.cost(square) for square, cost in charges)
    return "charges_the_square_left" if is_for_square_left else None


def name_surplus(overlay: Overlay) -> str | None:
    """The one thing about the past that tells apart just the routes which the states tell apart."""
    if overlay.breaches or not overlay.told_apart():
        return None
    maze = overlay.maze
    things = {*maze.keys, *maze.lamps, *maze.gems}

    def in_order(trail: list[Square]) -> Hashable:
        return tuple(dict.fromkeys(maze.keys.get(at, at) for at in trail if at in things))

    pasts: dict[str, Callable[[list[Square]], Hashable]] = {
        "state_holds_the_order": in_order,
        "state_holds_where_keys_lay": lambda trail: frozenset(maze.keys.keys() & trail),
        "state_holds_doors_passed": lambda trail: frozenset(maze.doors.keys() & trail),
        "state_holds_the_last_move": lambda trail: tuple(trail[-2:]),
        "state_holds_the_route": tuple,
        "state_holds_a_count": len,
        "state_holds_the_cost": lambda trail: sum(map(maze.cost, trail[1:])),
    }
    arrivals = [(0, 0, [maze.start])]
    for state, situation, square, route in overlay.meetings:
        exits, trail = overlay.chart.exits(situation), Walk(maze, route).trail
        for way, to, _ in overlay.survey.answers.get(state, (False, ()))[1]:
            arrivals += [(to, exits[way], [*trail, moved(square, way)])] if way in exits else []

    def fits(past: Callable[[list[Square]], Hashable]) -> bool:
        pairs = {(state, (situation, past(trail))) for state, situation, trail in arrivals}
        return len(pairs) == len(dict(pairs)) == len({each for _, each in pairs})

    fitting = [slug for slug, past in pasts.items() if fits(past)]
    if {"state_holds_the_route", "state_holds_a_count", "state_holds_the_cost"} & set(fitting):
        return "state_never_repeats"
    return only(fitting)

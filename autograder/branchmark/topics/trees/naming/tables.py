"""Names a failure on a graph, by whether it goes away when states are no longer shared."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from branchmark.topics.trees.generators import reflections
from branchmark.topics.trees.graph_generators import detours, diamonds
from branchmark.topics.trees.naming.sightings import Sighting
from branchmark.topics.trees.naming.study import Study, has_right_value
from branchmark.topics.trees.table_mistakes import TableSearch, mistaken_tables
from searchlab import CHANCE, MAX, MIN
from searchlab.checking.base import Case, close
from searchlab.games.tree import GameGraph, Tree
from searchlab.harness.runs import Run
from searchlab.topics.trees.driver import EXPAND

_MOST_STATES, _NO_LIMIT = 400, 99
_Line = tuple[tuple[str, int], ...]
# One state is met with a narrow window, and then with another. Each table's mistake shows on some.
_ENDS = {"X": 1, "Y": 2, "Z": 4, "W": 3}
_MEETINGS: list[dict[str, Tree]] = [
    {"S": ["A", "B"], "A": ["X", "C"], "B": ["C"], "C": ["Y", "Z"]},
    {"S": ["A", "W", "B"], "A": ["X", "C"], "B": ["C"], "C": ["Y", "Z"]},
    {"S": ["A", "B"], "A": ["X", "P"], "B": ["Q"], "P": ["C"], "Q": ["C"], "C": ["D"]}
    | {"D": ["Y", "Z"]},
]


def _split(seen: Sighting, identity: Callable[[str, _Line], Hashable]) -> Case | None:
    """The same game, in which two visits are to one state only if their identities are equal."""
    names: dict[Hashable, str] = {}
    states: dict[str, Tree] = {}

    def copy(state: str, line: _Line) -> str:
        if (known := (state, identity(state, line))) not in names and len(names) <= _MOST_STATES:
            name = names[known] = f"{state}.{len(names)}"
            spot = seen.spots[state]
            states[name] = spot.value
            if spot.moves:
                # Past the horizon any move will do.
                is_open = len(line) < seen.depths[0]
                steps = enumerate(spot.moves) if is_open else ()
                moves = [copy(child, (*line, (state, at))) for at, child in steps] or ["end"]
                whose = {"chances": spot.chances} if spot.chances else {"player": spot.player}
                whose = whose if is_open or spot.player != CHANCE else {}
                states[name] = {"moves": moves, "estimate": spot.value, **whose}
        return names.get(known, "")

    copy(seen.root, ())
    return {**seen.case, "graph": {**states, "end": 0}} if len(names) <= _MOST_STATES else None


def table_name(study: Study, failed: Sighting) -> str | None:
    """For a wrong value. Its answers on trees must be right."""

    def is_mended_by(identity: Callable[[str, _Line], Hashable]) -> bool:
        case = _split(failed, identity)
        seen = study.watch(case) if case else None
        return bool(seen and seen.value is not None and has_right_value(seen))

    if not is_mended_by(lambda state, line: line):
        return None
    if study.kind.dice and is_mended_by(lambda state, line: line[-1:]):
        is_repeated = any(len(set(s.moves)) < len(s.moves) for s in failed.spots.values())
        if is_repeated:
            return "equal_outcomes_merged"
    if "depth" in failed.case and is_mended_by(lambda state, line: len(line)):
        return "shallower_entry_reused"
    return _modelled(study, failed) or "second_visit_misvalued"


def _modelled(study: Study, failed: Sighting) -> str | None:
    if study.kind.takes & {"clock", "quiescence"} or any(s.chances for s in failed.spots.values()):
        return None
    options = {name: value for name, value in failed.case.items() if name in study.kind.takes}
    options |= {"depth": 6} if "depth" in options else {}
    graphs: list[Case] = [{**options, "graph": g | _ENDS, "first": MAX} for g in _MEETINGS]
    sightings = [failed, *(study.watch(each) for case in graphs for each in reflections(case))]

    if any(map(_trusts_a_bound, sightings[1:])):
        return "bound_cached_as_exact"

    def gives(model: TableSearch, seen: Sighting) -> bool:
        case = reflections(seen.case)[study.goes_backwards]
        game = GameGraph(case["graph"], case["first"])
        value, _ = model(game, game.start(), case.get("depth", _NO_LIMIT), game.evaluate)
        return seen.value is not None and close(value, seen.value)

    fitting = {
        slug
        for slug, model in mistaken_tables()
        if not model.keyed_by_hash and model.depths == "key"
        if all(gives(model, seen) for seen in sightings)
    }
    if fitting == {"flags_swapped", "flag_from_updated_alpha"}:
        # A window that has been moved up to the value makes no entry exact.
        run = study.run(reflections(detours(3))[study.goes_backwards])
        has_exact_entries = _searches(run, "C") <= _searches(run, "A")
        return "flags_swapped" if has_exact_entries else "flag_from_updated_alpha"
    return fitting.pop() if len(fitting) == 1 else None


def _searches(run: Run, state: str) -> int:
    return sum(step[:2] == (EXPAND, state) for step in run.steps)


def _trusts_a_bound(seen: Sighting) -> bool:
    """C is not searched a second time, although no bound of either kind could settle it."""
    is_bound = seen.value is not None and abs(seen.value) in (_ENDS["X"], _ENDS["Y"])
    is_reused = _searches(seen.run, "C") <= _searches(seen.run, "B")
    return "W" not in seen.spots and is_bound and is_reused


def reuse_name(study: Study, failed: Sighting) -> str | None:
    """For too much work. Eight paths lead to one last choice."""
    runs = [study.run(diamonds(3, 2, [1, 2], first)) for first in (MAX, MIN)]
    searches = [_searches(run, "D") for run in runs]
    if any(run.fault for run in runs):
        return None
    if min(searches) >= 2**3:
        return "table_never_reused"
    # Such a table has no exact entries, which costs work as well as answers.
    cause = _modelled(study, failed)
    return cause if cause == "flag_from_updated_alpha" else "table_partly_used"

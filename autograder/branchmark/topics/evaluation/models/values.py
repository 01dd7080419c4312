"""The evaluations that have one right value: open lines, material, and weighted chess."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from math import inf
from typing import Any

from searchlab import MAX
from searchlab.checking.base import close
from searchlab.checking.naming import Evidence
from searchlab.checking.slips import Options, Slip, slip, slips_behind
from searchlab.games.tic_tac_toe import LINES, TicTacToe
from searchlab.topics.evaluation.cases import BatchCase
from searchlab.topics.evaluation.check import ValueCheck
from searchlab.topics.evaluation.driver import state_of
from searchlab.topics.evaluation.naming.signs import values_on

# Each `lead` takes MAX's share and MIN's, and each `view` the value and whether MAX is to move.
VIEWS = [
    slip("value_for_min", view=lambda value, is_max: -value),
    slip("value_for_the_mover", view=lambda value, is_max: value if is_max else -value),
    slip("value_for_last_mover", view=lambda value, is_max: -value if is_max else value),
    slip("sign_dropped", view=lambda value, is_max: abs(value)),
]
_LEADS = [
    slip("opponent_ignored", lead=lambda own, other: own),
    slip("opponent_added", lead=lambda own, other: own + other),
]


def lead(options: Options, own: float, other: float) -> float:
    return float(options["lead"](own, other)) if "lead" in options else own - other


def viewed(options: Options, state: Any, value: float, name: str = "view") -> float:
    return float(options[name](value, state.turn == MAX)) if name in options else value


def _open_lines(options: Options, state: Any) -> float:
    def marks(name: str) -> list[str]:
        return ["".join(map(state.cell, line)) for line in options.get(name, LINES)]

    if "is_drawn" in options and "." not in str(state):
        return 0
    for mark, win in zip("XO", options.get("wins", (inf, -inf))):
        if win is not None and mark * 3 in marks("won_lines"):
            return viewed(options, state, viewed(options, state, win, "won_view"))
    worth = options.get("worth", lambda line, own, other: other not in line)
    shares = (sum(worth(line, *both) for line in marks("lines")) for both in ("XO", "OX"))
    return viewed(options, state, viewed(options, state, lead(options, *shares), "count_view"))


_SOME_LINES = [LINES[:6], LINES[:7], (*LINES[:6], LINES[7]), LINES[:3], LINES[1:]]
_LINE_SLIPS = [
    *VIEWS,
    *(slip(slug, count_view=options["view"]) for slug, options in VIEWS),
    *(slip("win_has_wrong_sign", won_view=options["view"]) for _, options in VIEWS),
    *_LEADS,
    slip("win_has_wrong_sign", wins=(-inf, -inf)),
    slip("win_not_recognised", wins=(None, None)),
    slip("one_players_win_missed", wins=(inf, None)),
    slip("one_players_win_missed", wins=(None, -inf)),
    *(slip("win_worth_too_little", wins=(size, -size)) for size in (1, 8, 9, 10, 20, 50, 99)),
    slip("full_board_is_a_draw", is_drawn=True),
    *(slip("lines_left_out", lines=some) for some in _SOME_LINES),
    *(slip("lines_left_out", won_lines=some) for some in _SOME_LINES),
    *(slip("lines_left_out", lines=some, won_lines=some) for some in _SOME_LINES),
    *(
        slip("empty_lines_for_one", worth=lambda line, a, b, m=m: b not in line and a in line + m)
        for m in "XO"
    ),
    slip("marks_counted_for_lines", worth=lambda line, a, b: line.count(a) * (b not in line)),
    slip("blocked_lines_counted", worth=lambda line, a, b: line.count(a)),
]
_WORTH = {"P": 1, "N": 3, "B": 3, "R": 5, "Q": 9, "K": 0}


def material(options: Options, state: Any) -> float:
    pieces = Counter(options.get("gather", list)(state.pieces().values()))
    worth = _WORTH | options.get("worth", {})
    shares = (sum(worth[k] * pieces[side(k)] for k in worth) for side in (str.upper, str.lower))
    return viewed(options, state, lead(options, *shares))


_MATERIAL_SLIPS = [
    *VIEWS,
    *_LEADS,
    slip("pieces_counted_once", gather=set),
    slip("pieces_not_weighed", worth=dict.fromkeys("PNBRQ", 1)),
    *(
        slip("piece_value_wrong", worth={kind: worth})
        for kind in "PNBRQ"
        for worth in (0, 1, 2, 3, 3.25, 3.5, 4, 5, 8, 9, 10)
        if worth != _WORTH[kind]
    ),
]
CHESS_PROBES = [
    "r2qk3/pp3p2/1p3p2/3n1p2/2B1P3/2P5/P1P3PP/RN2K2R w - -",
    "1n2kb1r/1b4pp/p7/p2Pp3/3N4/P4P2/P4P2/Q2QK3 b - -",
    "2r4r/7p/1P6/1P1k4/1P3p2/8/4p3/BN2K1N1 w - -",
    "3qk3/2p5/2p5/4R3/3bK3/6P1/6PP/8 b - -",
    "4k3/8/8/8/8/8/P7/4K3 w - -",
    "4k3/7p/8/8/8/8/8/4K3 b - -",
    "n3k2q/3pp3/8/8/8/8/8/1B2K1B1 w - -",
]


@cache
def _boards() -> list[str]:
    game, generator = TicTacToe(), random.Random(0)
    found = ["XOX/OXO/OXX", "OOO/XX./X..", "XXO/.O./OX.", "O.X/.XO/X..", "OXX/XO./..O"]
    for _ in range(12):
        state = game.start()
        while actions := game.actions(state):
            state = game.succ(state, generator.choice(actions))
            found.append("/".join(str(state).replace(" ", "").split()))
    return found


def name_values(evidence: Evidence, right: Callable[[BatchCase], list[float]]) -> list[str]:
    """`right` gives the staff's values, which the model must have too."""
    game, check = evidence.case["game"], ValueCheck(evidence.check.function)
    model: Callable[[Options, Any], float]
    slips: Sequence[Slip]
    if game == "TicTacToe":
        model, slips, positions = _open_lines, _LINE_SLIPS, _boards()
    elif game == "Chess":
        model, slips, positions = material, _MATERIAL_SLIPS, CHESS_PROBES
    else:
        return []
    probe: BatchCase = {"game": game, "positions": positions}

    def seen_in(case: BatchCase, values: list[float]) -> list[tuple[Any, float]]:
        states = (state_of(game, position) for position in case["positions"])
        return list(zip(states, check.outline(case, values)))

    def agrees(options: Options, seen: tuple[Any, float]) -> bool:
        return close(check.outline(probe, [model(options, seen[0])])[0], seen[1])

    if not all(agrees({}, seen) for seen in seen_in(probe, right(probe))):
        return []
    own = seen_in(evidence.case, check.numbers(evidence.case, evidence.run))
    failed = next((seen for seen in own if not agrees({}, seen)), None)
    probed = seen_in(probe, values_on(evidence, probe)) if failed else []
    return slips_behind(slips, agrees, failed, probed) if failed and probed else []

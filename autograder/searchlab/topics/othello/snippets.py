"""Python that puts an Othello agent, or its evaluation, in the position where it failed."""

from __future__ import annotations

from typing import Any

from searchlab.checking.base import Check
from searchlab.checking.snippets import Snippet, Writer
from searchlab.checking.spelling import long_text
from searchlab.checking.tally import Failure
from searchlab.topics.othello.check import MoveCheck, RankingCheck
from searchlab.topics.othello.match_check import MatchCheck, games_of

_GAME, _CLOCK = "from searchlab.games import Othello", "from searchlab.match import Clock"


def _set_up(position: str) -> list[str]:
    return ["game = Othello()", f"state = game.parse({position!r})"]


def _on_clock(function: str, position: str, seconds: float) -> Snippet:
    lines = [
        *_set_up(position),
        f"clock = Clock({seconds})",
        f"print(repr({function}(game, state, clock)))",
        "print('Seconds left:', clock.remaining(), 'Legal:', game.actions(state))",
    ]
    return Snippet(lines, (_GAME, _CLOCK))


def _move(check: Check, failure: Failure, key: Any) -> Snippet:
    return _on_clock(check.function, failure.case["position"], failure.case["seconds"])


def _ranking(check: Check, failure: Failure, key: Any) -> Snippet:
    lines = [f"{name} = Othello().parse({failure.case[name]!r})" for name in ("better", "worse")]
    shown, times = f"print({check.function}(better), {check.function}(worse))", failure.case.get(
        "times"
    )
    lines += [f"for _ in range({times}):", f"    {shown}"] if times else [shown]
    return Snippet(lines, (_GAME,))


def _match(check: Check, failure: Failure, key: Any) -> Snippet:
    """The first forfeit, or else the worst game."""
    function, seconds, games = check.function, failure.case["seconds"], games_of(failure.run)
    if forfeit := next((record.forfeit for _, record in games if record.forfeit), None):
        if seconds is not None:
            return _on_clock(function, forfeit.position, seconds)
        lines = [
            "for move in game.actions(state):",
            "    if not game.is_end(after := game.succ(state, move)):",
            f"        print(move, {function}(after))",
        ]
        return Snippet([*_set_up(forfeit.position), *lines], (_GAME,))
    player, record = min(games, key=lambda game: game[1].lead_of(game[0]))
    asked = "state" if seconds is None else f"game, state, Clock({seconds})"
    lines = [
        *_set_up(record.opening),
        f"for move in ({long_text(' '.join(record.moves))}).split():",
        f"    if game.player(state) == {player!r}:",
        f"        print('You played', move, 'where {function} now says', {function}({asked}))",
        "    state = game.succ(state, move)",
    ]
    return Snippet(lines, (_GAME,) if seconds is None else (_GAME, _CLOCK))


SNIPPETS: dict[type, Writer] = {MoveCheck: _move, RankingCheck: _ranking, MatchCheck: _match}

"""Plays through a game that the student wrote, and lists what it finds. Runs beside that code."""

from __future__ import annotations

from typing import Any, TypedDict

from searchlab.harness.drivers import Ask

# Bounds the survey of a game whose moves multiply without end.
MAX_FACTS = 20_000


class RulesCase(TypedDict, total=False):
    # What the game is made with, and how many moves to follow.
    arguments: list[Any]
    depth: int
    # Actions to try wherever the rules refuse them.
    illegal: list[Any]
    # Leaves out the question of what moves a finished game has, which is a corner.
    spares_ends: bool
    # What a second game is made with, just after the first.
    beside: list[Any]


def survey(game_class: Any, case: RulesCase, ask: Ask | None = None) -> list[list[Any]]:
    """`[moves, question, answer]` for each state within `depth` moves, nearest first.

    Only the protocol is used, so a state can have any form.
    """
    game = game_class(*case["arguments"])
    if "beside" in case:
        game_class(*case["beside"]).start()
    facts: list[list[Any]] = []
    layer: list[tuple[list[Any], Any]] = [([], game.start())]
    for depth in range(case["depth"] + 1):
        following = []
        for moves, state in layer:
            hash(state)
            before = repr(state)
            over = bool(game.is_end(state))
            is_spared = over and case.get("spares_ends")
            actions = [] if is_spared else sorted(game.actions(state), key=repr)
            facts.append([moves, "is_end(state)", over])
            facts.append([moves, "actions(state)", actions])
            if over:
                facts.append([moves, "utility(state)", game.utility(state)])
            else:
                facts.append([moves, "player(state)", game.player(state)])
            for action in case.get("illegal", []):
                if action not in actions:
                    facts.append([moves, f"succ(state, {action!r})", _try(game, state, action)])
            if depth < case["depth"] and not over and len(facts) < MAX_FACTS:
                following += [([*moves, action], game.succ(state, action)) for action in actions]
            facts.append([moves, "state, after succ(state, ...),", _kept(before == repr(state))])
        layer = following
    return facts


def _try(game: Any, state: Any, action: Any) -> str:
    try:
        game.succ(state, action)
    except ValueError:
        return "raises ValueError"
    return "returns a state"


def _kept(unchanged: bool) -> str:
    return "is unchanged" if unchanged else "has changed"

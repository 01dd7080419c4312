"""A ledger as text."""

from __future__ import annotations

from collections.abc import Iterator

from montecarlo_checks.cases import label
from montecarlo_checks.ledger import Ledger, Objection
from searchlab.text import count

_MOST_ROWS = 40


def number(value: float) -> str:
    return f"{round(value, 3) + 0:g}".replace("inf", "infinity")


def scores_at(ledger: Ledger, name: str) -> dict[str, float]:
    """Each child's score, by the handout's formula."""
    visits = max(1, ledger.visits.get(name, 0))
    return {child: ledger.score(child, visits) for child in ledger.game.children(name)}


def draw_tree(ledger: Ledger, objection: Objection | None = None, marked: str | None = None) -> str:
    """A large tree is drawn only along the way to the objection, or to the `marked` node."""
    notes = {} if marked is None else {marked: "  <- this iteration"}
    if objection:
        for child, score in scores_at(ledger, objection.taken[:-1]).items():
            verdict = "  <- taken" if child == objection.taken else ""
            verdict = "  <- UCB1's choice" if child in objection.allowed else verdict
            notes[child] = f"   score {number(score)}{verdict}"
    goal = objection.taken[:-1] if objection else marked or ledger.root
    is_small = len(ledger.visits) <= _MOST_ROWS

    def rows(name: str, stem: str, indent: str) -> Iterator[str]:
        yield f"{stem}{_node(ledger, name)}{notes.get(name, '')}"
        if is_small or goal.startswith(name):
            shown = [c for c in ledger.game.children(name) if c in ledger.visits or c in notes]
            for child in shown:
                fork, gap = ("└─ ", "   ") if child == shown[-1] else ("├─ ", "│  ")
                yield from rows(child, indent + fork, indent + gap)

    return "\n".join(rows(ledger.root, "  ", "  "))


def _node(ledger: Ledger, name: str) -> str:
    spot = ledger.game.spot(name)
    head = f"{label(name)} ({spot.player if spot.letters else 'over'})"
    if name not in ledger.visits:
        return f"{head}: no visits"
    return f"{head}: {count(ledger.visits[name], 'visit')}, mean {number(ledger.mean(name))}"

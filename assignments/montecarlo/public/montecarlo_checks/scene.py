"""The viewer's pictures: a search tree that grows, and the lines that playouts take."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from montecarlo_checks.accounts import Account
from montecarlo_checks.cases import game_of, label
from montecarlo_checks.drawing import number, scores_at
from montecarlo_checks.drivers import MOVE, RESULT
from montecarlo_checks.ledger import Ledger
from montecarlo_checks.verdicts import Verdict, verdict_on
from searchlab.text import count, figure
from searchlab.viewer.scene import VIEW, Changes, Scene
from searchlab.viewer.timeline import END, Moment

# Deeper than this, a playout's line is left out.
_MOST_PLIES = 6


class _LetterScene(Scene):
    script, files = "growth", ("growth.js", "growth.css")

    def _nodes(self, names: Iterable[str]) -> list[dict[str, Any]]:
        """Parents first, in the order of the moves."""
        game, root = game_of(self.timeline.case), self.timeline.case["root"]
        return [
            {
                "name": label(name),
                "parent": label(name[:-1]) if name != root else None,
                "player": game.spot(name).player if game.children(name) else "",
            }
            for name in sorted({root, *names})
        ]


class GrowingTree(_LetterScene):
    """Follows the grader's ledger, up to the first choice that UCB1 does not allow."""

    @cached_property
    def _verdict(self) -> Verdict:
        return verdict_on(self.timeline.case, self.timeline.run)

    @cached_property
    def _history(self) -> list[Account]:
        return self._verdict.account.history() if self._verdict.account else []

    @cached_property
    def _by_step(self) -> dict[int, list[Account]]:
        """An iteration that read no result is shown with the last one that did."""
        shown: dict[int, list[Account]] = {}
        for account in self._history[1:]:
            shown.setdefault(self._verdict.reads[account.used - 1].step, []).append(account)
        return shown

    def drawing(self) -> dict[str, Any]:
        names = set(self._history[-1].ledger.visits if self._history else ())
        if objection := self._verdict.objection:
            names.update(self._verdict.task.game.children(objection.taken[:-1]))
        legend = {"line": "this iteration", "wrong": "wrongly taken", "due": "UCB1's choice"}
        return {"nodes": self._nodes(names), "legend": legend, "about": "Means are for MAX."}

    def opening(self) -> Changes:
        self._line: list[str] = []
        self._has_stopped = False
        return {label(self._verdict.task.root): {"mark": "grown", "note": "no visits"}, VIEW: {}}

    def follow(self, moment: Moment) -> Changes:
        verdict, index = self._verdict, (moment.number or 0) - 1
        if self._has_stopped or not self._history:
            return {}
        if moment.kind == END:
            return self._answer()
        if not moment.step:
            return {}
        if moment.step.kind == MOVE:
            return {VIEW: {"playing": label(moment.step.subject)}}
        if verdict.objection and index == verdict.reads[self._history[-1].used].step:
            self._has_stopped = True
            return self._objection()
        changes: Changes = {}
        for account in self._by_step.get(index, ()):
            for name, fields in self._iteration(account).items():
                changes.setdefault(name, {}).update(fields)
        return changes

    def _light(self, line: list[str]) -> Changes:
        dimmed, self._line = self._line, line
        marks = dict.fromkeys(dimmed, "grown") | dict.fromkeys(line, "line")
        return {label(name): {"mark": mark} for name, mark in marks.items()}

    def _iteration(self, account: Account) -> Changes:
        assert account.earlier
        before, ledger = account.earlier.ledger, account.ledger
        line = before.line(account.end)
        changes = self._light(line)
        for name in line:
            visits = count(ledger.visits[name], "visit")
            changes[label(name)] |= {"value": f"{ledger.mean(name):.2f}", "note": visits}
        result = figure(ledger.game.worth(account.end))
        about = f"Iteration {ledger.iterations} came to {label(line[-1])}, and got {result}."
        tables = [_table(before, name) for name in line[1:][-3:]]
        return changes | {
            VIEW: {"focus": label(line[-1]), "about": about, "tables": tables, "playing": ""}
        }

    def _objection(self) -> Changes:
        assert self._verdict.objection
        ledger, (taken, allowed) = self._history[-1].ledger, self._verdict.objection
        changes = self._light([taken[:size] for size in range(len(ledger.root), len(taken))])
        for child in ledger.game.children(taken[:-1]):
            mark = "wrong" if child == taken else "due" if child in allowed else "grown"
            changes[label(child)] = {"mark": mark}
            if child not in ledger.visits:
                changes[label(child)]["note"] = "no visits"
        about = f"Iteration {ledger.iterations + 1} goes wrong. The tree is not followed further."
        view = {"focus": label(taken), "about": about, "tables": [_table(ledger, taken)]}
        return changes | {VIEW: view | {"playing": ""}}

    def _answer(self) -> Changes:
        ledger, move = self._history[-1].ledger, self._verdict.move
        if move is None or move not in ledger.visits:
            return {}
        changes = self._light([ledger.root, move])
        if not self._verdict.is_answered_by(ledger):
            changes[label(move)] = {"mark": "wrong"}
        about = f"After {count(ledger.iterations, 'iteration')}, it plays {label(move)}."
        return changes | {VIEW: {"focus": label(move), "about": about, "tables": [], "playing": ""}}


def _table(ledger: Ledger, taken: str) -> list[list[str]]:
    """The choice that led to `taken`, as it stood before the iteration."""
    parent = taken[:-1]
    player = ledger.game.spot(parent).player
    rows = [[f"For {player}", "n", "mean", "score"]]
    for child, score in scores_at(ledger, parent).items():
        visits = ledger.visits.get(child, 0)
        mean = number(ledger.side(parent) * ledger.mean(child)) if visits else ""
        name = "→ " * (child == taken) + label(child)[-6:]
        rows.append([name, str(visits), mean, number(score).replace("infinity", "∞")])
    return rows


class PlayedLines(_LetterScene):
    """Counts how often each move is made."""

    def _is_shown(self, name: str) -> bool:
        root = self.timeline.case["root"]
        return name.startswith(root) and len(name) - len(root) <= _MOST_PLIES

    def drawing(self) -> dict[str, Any]:
        names = {step.subject for step in self.timeline.run.steps}
        lines = {name[:size] for name in names for size in range(len(name) + 1)}
        about = f"The first {_MOST_PLIES} plies are drawn."
        nodes = self._nodes(filter(self._is_shown, lines))
        return {"nodes": nodes, "legend": {"line": "scored"}, "about": about}

    def opening(self) -> Changes:
        self._made = Counter[str]()
        return {label(self.timeline.case["root"]): {"mark": "grown"}, VIEW: {}}

    def follow(self, moment: Moment) -> Changes:
        if not moment.step or not self._is_shown(name := moment.step.subject):
            return {}
        fields = {}
        if moment.step.kind == MOVE:
            self._made[name] += 1
            fields = {"mark": "grown", "note": count(self._made[name], "time")}
        elif moment.step.kind == RESULT:
            fields = {"mark": "line", "value": figure(game_of(self.timeline.case).worth(name))}
        return {label(name): fields, VIEW: {"focus": label(name)}}

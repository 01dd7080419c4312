"""Checks a search on a position of a real game. It runs in the worker, and is not traced."""

from __future__ import annotations

from searchlab.checking.base import ANSWER, Findings, close
from searchlab.checking.decisions import PositionKey, compare_decision
from searchlab.harness.runs import Call, Run, Runner
from searchlab.text import count, figure, show
from searchlab.topics.trees.cases import PositionCase
from searchlab.topics.trees.named_check import NamedCheck
from searchlab.topics.trees.position_driver import arbitrary_estimate, set_up


class PositionCheck(NamedCheck):
    retries_afresh = True

    def run(self, student: Runner, case: PositionCase) -> Run:
        # A table that outlives its call must not carry one case's depths into the next.
        return student.run(
            Call(self.function, case, f"{__package__}.position_driver:drive", fresh="depth" in case)
        )

    def compare(self, case: PositionCase, run: Run, key: PositionKey) -> Findings:
        finding = compare_decision(self.function, run.value, key.value(), key.moves())
        return {ANSWER: finding._replace(step=0)} if finding else {}

    def draw(self, case: PositionCase, run: Run, key: PositionKey) -> str:
        game, state = set_up(case)
        turn = "the game is over" if game.is_end(state) else f"{game.player(state)} to move"
        after = f", then the moves {show(list(case['after']))}" if "after" in case else ""
        lines = [f"{type(game).__name__}().parse({case['position']!r}){after}, {turn}:", ""]
        if "depth" in case:
            plies = count(case["depth"], "ply", "plies")
            lines[1:1] = [
                f"Searched {plies} ahead, with {arbitrary_estimate.__module__}.arbitrary_estimate."
            ]
        lines += [f"  {row}" for row in str(state).split("\n")] + [""]
        chosen = run.value[1:] if isinstance(run.value, (tuple, list)) else ()
        width = max([3, *(len(figure(worth)) for worth in key.moves().values())])
        for move, worth in key.moves().items():
            marks = ["best"] * close(worth, key.value()) + ["chosen"] * (move in chosen)
            lines.append(f"  move {move}: {figure(worth):>{width}}  {', '.join(marks)}".rstrip())
        return "\n".join(lines).rstrip()

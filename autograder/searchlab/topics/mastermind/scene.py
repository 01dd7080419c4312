"""Draws a game of Mastermind as its guesses are made."""

from __future__ import annotations

from searchlab.text import count
from searchlab.topics.mastermind.check import CodebreakerCheck
from searchlab.topics.mastermind.drawing import spell
from searchlab.viewer.scene import VIEW, Changes, Scene
from searchlab.viewer.timeline import Moment, Timeline


class GameScene(Scene):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline)
        check, case = timeline.check, timeline.case
        assert isinstance(check, CodebreakerCheck)
        table = check.table(case)
        left = table.codes
        self._rows = [f"At first there are {count(len(left), 'code')}."]
        for guess, reply in check.turns(case, timeline.run):
            left = [code for code in left if table.reply(guess, code) == reply]
            self._rows.append(f"{spell(guess)}  {reply}  leaves {len(left):,}")

    def opening(self) -> Changes:
        return self._after(0)

    def follow(self, moment: Moment) -> Changes:
        return self._after(moment.number) if moment.number else {}

    def _after(self, guesses: int) -> Changes:
        return {VIEW: {"board": "\n".join(["text", *self._rows[: guesses + 1]])}}

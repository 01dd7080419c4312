"""Sudoku, with each open square's candidates."""

from __future__ import annotations

from typing import Any

from searchlab.checks.sudoku_boards import BoardCheck, Picture
from searchlab.viewer.scenes.base import VIEW, Changes, Scene
from searchlab.viewer.timeline import END, Moment, Timeline


class SudokuScene(Scene):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline)
        assert isinstance(timeline.check, BoardCheck)
        self._pictures = timeline.check.pictures(timeline.case, timeline.run)

    def drawing(self) -> dict[str, Any]:
        return {"text": ""}

    def opening(self) -> Changes:
        clues = " ".join(self.timeline.case["puzzle"].replace("0", "."))
        return {VIEW: {"board": f"Sudoku\n{clues}"}}

    def follow(self, moment: Moment) -> Changes:
        if moment.kind == END:
            return _show(self._pictures[-1])
        if moment.step and moment.number:
            return _show(self._pictures[moment.number - 1])
        plain = {"caption": "", "chosen": None, "wrong": []}
        return {VIEW: plain | super().follow(moment).get(VIEW, {})}


def _show(picture: Picture) -> Changes:
    cells = (f".{mark or '!'}" if isinstance(mark, str) else str(mark) for mark in picture.marks)
    board = "Sudoku\n" + " ".join(cells)
    notes = {"caption": picture.caption, "chosen": picture.chosen, "wrong": picture.wrong}
    return {VIEW: {"board": board, **notes}}

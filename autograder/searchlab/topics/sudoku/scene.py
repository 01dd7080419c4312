"""Sudoku, with each open square's candidates."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from searchlab.problems.sudoku import pencil_marks
from searchlab.topics.sudoku.boards import BoardCheck, Picture
from searchlab.topics.sudoku.story import DEAD_END, SudokuStory
from searchlab.viewer.scene import VIEW, Changes, Scene
from searchlab.viewer.timeline import END, Moment, Timeline


class SudokuScene(Scene):
    files = ("sudoku.js", "sudoku.css")
    board_reader = f"{__package__}.held_boards:sudoku_in"
    story = SudokuStory

    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline)
        assert isinstance(timeline.check, BoardCheck)
        self._pictures = timeline.check.pictures(timeline.case, timeline.run)

    def drawing(self) -> dict[str, Any]:
        return {"text": ""}

    def opening(self) -> Changes:
        return {VIEW: {"board": _board(pencil_marks(self.timeline.case["puzzle"]))}}

    def follow(self, moment: Moment) -> Changes:
        if moment.kind == END:
            # With no grid for an answer, the board stays as the search left it.
            has_searched = any(other.kind == DEAD_END for other in self.timeline.moments)
            if has_searched and self.timeline.run.value is None and not self._pictures[-1].wrong:
                return {VIEW: {"caption": "The board, as the search left it", "stuck": False}}
            return _show(self._pictures[-1])
        if moment.step and moment.number:
            return _show(self._pictures[moment.number - 1])
        plain: dict[str, Any] = {"caption": "", "chosen": None, "wrong": [], "stuck": False}
        if moment.kind == DEAD_END:
            plain |= {"caption": "✗ Dead end", "stuck": True}
        return {VIEW: plain | super().follow(moment).get(VIEW, {})}


def _board(marks: Iterable[int | str]) -> str:
    cells = (f".{mark or '!'}" if isinstance(mark, str) else str(mark) for mark in marks)
    return "sudoku\n" + " ".join(cells)


def _show(picture: Picture) -> Changes:
    notes = {"caption": picture.caption, "chosen": picture.chosen, "wrong": picture.wrong}
    return {VIEW: {"board": _board(picture.marks), "stuck": False, **notes}}

"""A scene turns the moments of a run into changes to a drawing."""

from __future__ import annotations

from typing import Any, ClassVar, TypeAlias

from searchlab.harness.drivers import find
from searchlab.viewer.story import Story
from searchlab.viewer.timeline import Moment, Timeline

# For each part of the drawing, by name, the fields that change. The page undoes them to go back.
Changes: TypeAlias = dict[str, dict[str, Any]]

# The part that is no node or cell: it holds the `focus`, a `path` or a `board`.
VIEW = "*"


class Scene:
    """Draws any check: the case as text, and whichever board the student's code is holding."""

    # The entry of the page's SCENES that draws it.
    script = "board"
    # Scripts and style sheets for the page. They lie beside the module that lists them.
    files: ClassVar[tuple[str, ...]] = ()
    # As 'module:function': runs beside the student's code, as an addition to `board_of`.
    board_reader = ""
    # What reads the run in the topic's terms, and may mark a line.
    story: ClassVar[type[Story]] = Story

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline

    def drawing(self) -> dict[str, Any]:
        """What does not change from moment to moment."""
        timeline = self.timeline
        text = timeline.check.draw(timeline.case, timeline.run, timeline.key)
        return {"text": text}

    def opening(self) -> Changes:
        """The drawing before the first moment."""
        boards = (event.board for event in self.timeline.trace.events if event.board)
        return {VIEW: {"board": next(boards, "")}}

    def follow(self, moment: Moment) -> Changes:
        """Called for each moment in turn."""
        board = moment.event.board if moment.event else ""
        return {VIEW: {"board": board}} if board else {}


def scene_for(timeline: Timeline) -> Scene:
    scene: Scene = find(timeline.check.scene)(timeline)
    return scene


def short(number: float) -> str:
    """A number for a small label."""
    text = f"{number + 0:.{10 if abs(number) >= 1000 else 4}g}"
    return text.replace("inf", "∞").replace("-", "−")

"""A figure line, `<!-- figure: KIND TEXT | caption -->`, and what is drawn for it."""

from __future__ import annotations

import re
import textwrap
from functools import cached_property

from markupsafe import Markup

from branchmark.course import Assignment
from branchmark.errors import CourseError, suggest
from branchmark.worksheets import Figure, FigureKind
from branchmark.worksheets.boards import draw_board
from branchmark.worksheets.discovery import discover

LINE = re.compile(r"(?is)<!--\s*figure\s*:(?P<drawings>.*?)(?:\|(?P<caption>.*?))?-->")

_ANY_BOARD = FigureKind("board", draw_board, "S.#/..G")


class Figures:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment

    @cached_property
    def _kinds(self) -> dict[str, FigureKind]:
        """A course's own kind replaces a bundled one of its name."""
        found = discover("figures", "FIGURES", FigureKind, [self._assignment.folder])
        return {kind.name.lower(): kind for kind in [_ANY_BOARD, *found]}

    def html(self, drawings: str) -> str:
        """Drawings with ` & ` between them stand side by side."""
        return Markup("\n").join(map(self._draw, " ".join(drawings.split()).split(" & ")))

    def _draw(self, drawing: str) -> Figure:
        name, _, text = drawing.partition(" ")
        shown = textwrap.shorten(drawing, 70, placeholder=" ...")
        fault = f"the handout of {self._assignment.id} cannot draw the figure {shown!r}"
        if not (kind := self._kinds.get(name.lower())):
            raise CourseError(f"{fault}: {suggest(name.lower(), self._kinds)}")
        try:
            figure = kind.draw(text)
        except ValueError as error:
            raise CourseError(f"{fault}: {error}. One that works: {name} {kind.example}") from error
        except Exception as error:  # It may be a course's own code.
            raise CourseError(f"{fault}: {type(error).__name__}: {error}") from error
        if not isinstance(figure, Figure):
            raise CourseError(f"{fault}: its kind must return a Figure")
        return figure

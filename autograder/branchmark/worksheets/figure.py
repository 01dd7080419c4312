"""A drawing in black and white, as SVG. A style is any of the classes in templates/figure.css."""

from __future__ import annotations

import cmath
from collections.abc import Iterable
from typing import Any, TypeAlias

from markupsafe import Markup

# x + yj, in CSS pixels from the top left.
Point: TypeAlias = complex

# What fits between the margins of both A4 and Letter.
FULL_WIDTH = 680
_ARROWHEAD = 9
_TAG_LETTER, _TAG_HEIGHT = 7, 15
BADGE_RADIUS = 8


class Figure:
    """Lines lie under shapes, and shapes under text, in whatever order they are added."""

    def __init__(self, width: float, height: float, description: str) -> None:
        self.width, self.height, self.description = width, height, description
        self._lines: list[Markup] = []
        self._shapes: list[Markup] = []
        self._texts: list[Markup] = []

    def line(self, start: Point, end: Point, style: str = "") -> None:
        ends = {"x1": start.real, "y1": start.imag, "x2": end.real, "y2": end.imag}
        self._lines.append(_element("line", style, ends))

    def arrow(self, start: Point, end: Point, style: str = "") -> None:
        back = (start - end) / abs(start - end) * _ARROWHEAD * (1.3 if "heavy" in style else 1)
        self.line(start, end + 0.8 * back, style)
        barbs = (end + back * cmath.rect(1, turn) for turn in (-0.4, 0.4))
        self.polygon([end, *barbs], "solid")

    def polygon(self, corners: Iterable[Point], style: str = "") -> None:
        points = " ".join(f"{_spelt(corner.real)},{_spelt(corner.imag)}" for corner in corners)
        self._shapes.append(_element("polygon", style, {"points": points}))

    def circle(self, centre: Point, radius: float, style: str = "") -> None:
        place = {"cx": centre.real, "cy": centre.imag, "r": radius}
        self._shapes.append(_element("circle", style, place))

    def box(self, centre: Point, width: float, height: float, style: str = "") -> None:
        corner = {"x": centre.real - width / 2, "y": centre.imag - height / 2}
        self._shapes.append(_element("rect", style, corner | {"width": width, "height": height}))

    def text(self, at: Point, text: str, style: str = "") -> None:
        """Centred on `at`, unless its style is `start` or `end`."""
        self._texts.append(_element("text", style, {"x": at.real, "y": at.imag}, text))

    def tag(self, at: Point, text: str) -> None:
        """Text that interrupts the line which it labels."""
        self.box(at, 4 + _TAG_LETTER * len(text), _TAG_HEIGHT, "bare")
        self.text(at, text, "tag")

    def badge(self, at: Point, number: int) -> None:
        """The number of a step."""
        self.circle(at, BADGE_RADIUS, "solid")
        self.text(at, str(number), "badge")

    def __html__(self) -> Markup:
        size = {"width": self.width, "height": self.height}
        view = f"0 0 {_spelt(self.width)} {_spelt(self.height)}"
        about = {"viewBox": view, "role": "img", "aria-label": self.description}
        content = Markup("\n").join([*self._lines, *self._shapes, *self._texts])
        return _element("svg", "", size | about, content)


def _spelt(value: Any) -> Any:
    return f"{round(value, 1):g}" if isinstance(value, float) else value


def _element(name: str, style: str, attributes: dict[str, Any], content: str = "") -> Markup:
    named = {"class": style, **attributes} if style else attributes
    pairs = Markup("").join(Markup(' {}="{}"').format(k, _spelt(v)) for k, v in named.items())
    return Markup("<{0}{1}>{2}</{0}>").format(name, pairs, content)

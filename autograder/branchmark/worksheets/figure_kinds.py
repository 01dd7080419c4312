"""What a handout's figure line can name. A module named `figures*` lists its kinds in `FIGURES`."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from branchmark.worksheets.figure import Figure


class FigureKind(NamedTuple):
    name: str
    # Takes what follows the name. Raises ValueError, with the reason, if it cannot draw that.
    draw: Callable[[str], Figure]
    # Text that it can draw, to show to one whose text it cannot.
    example: str


def clauses(text: str, *known: str) -> tuple[str, dict[str, str]]:
    """Reads `subject; word rest; word rest` as the subject, and the rest after each word."""
    subject, *others = (part.strip() for part in text.split(";"))
    found = {}
    for clause in filter(None, others):
        word, _, rest = clause.partition(" ")
        if word.lower() not in known:
            raise ValueError(
                f"after a semicolon comes {' or '.join(known) or 'nothing'}, not {word!r}"
            )
        found[word.lower()] = rest.strip()
    return subject, found

"""Pages that need no other file and no network. Every value is escaped."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from branchmark import __version__
from branchmark.reports.sheets import legible
from searchlab.files import write_atomically
from searchlab.text import count, figure, listing

_TEMPLATES = Path(__file__).with_name("templates")


def write_page(path: Path, template: str | Path, **values: Any) -> None:
    """`template` extends page.html. It is a path, or the name of a file in `templates`."""
    write_atomically(path, render_page(template, **values))


def render_page(template: str | Path, **values: Any) -> str:
    template = _TEMPLATES / template
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([template.parent, _TEMPLATES, _TEMPLATES.parents[1]]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_shown,
    )
    environment.filters |= {"figure": _figure, "percent": _percent, "listing": listing}
    environment.globals |= {"count": count, "version": __version__}
    return environment.get_template(template.name).render(values)


def _shown(value: Any) -> Any:
    is_text = isinstance(value, str) and not isinstance(value, Markup)
    return legible(value) if is_text and not value.isprintable() else value


def _figure(value: float, digits: int = 2) -> str:
    return figure(round(value, digits))


def _percent(share: float) -> str:
    """Only all is 100%, and only none is 0%."""
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"

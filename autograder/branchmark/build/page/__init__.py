"""A handout as one page, which needs no other file and no network, and prints well."""

from __future__ import annotations

from pathlib import Path

from markupsafe import Markup

from branchmark.build.page.figures import Figures
from branchmark.build.page.markdown import render
from branchmark.build.page.pictures import Pictures
from branchmark.course import Assignment
from branchmark.reports.pages import render_page


def page_name(assignment: Assignment) -> str:
    return f"{assignment.id}-handout.html"


def handout_page(assignment: Assignment, text: str) -> str:
    """`text` is the students' handout, in Markdown, with its figure lines."""
    body, headings = render(text, Figures(assignment).html, Pictures(assignment).address)
    return render_page(
        Path(__file__).with_name("handout.html"),
        title=assignment.settings.title,
        body=Markup(body),
        headings=headings,
    )

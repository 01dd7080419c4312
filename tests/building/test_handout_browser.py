"""Each handout's page in a real browser, on screen and on paper."""

import re

import pytest
from browser import chromium, open_page  # noqa: F401
from print_faults import print_faults, printed_pages
from support import ASSIGNMENT_IDS, ROOT

from branchmark.build.handouts import student_handout
from branchmark.build.page import handout_page
from branchmark.course import load_course
from branchmark.suite.dry_run import survey

# The text of an A4 page, between its margins.
A4_TEXT = 635

pytestmark = pytest.mark.exhaustive


def faults_in_print(page):
    page.set_viewport_size({"width": A4_TEXT, "height": 900})
    page.evaluate("document.querySelector('main').className = 'sheet'")
    # On a board, a line ends at the centre of a piece, whose disc covers it.
    page.evaluate(
        "document.querySelectorAll('svg:has(.hollow) :is(.heavy, .dashed)').forEach(l=>l.remove())"
    )
    return print_faults(page)


@pytest.mark.parametrize("id", ASSIGNMENT_IDS)
def test_it_stands_alone_and_prints(course, id, open_page, tmp_path):  # noqa: F811
    assignment, path = course.assignment(id), tmp_path / "page.html"
    text = student_handout(assignment, survey(assignment))
    path.write_text(handout_page(assignment, text), encoding="utf-8")
    visit = open_page(path, width=360)
    page = visit.page
    assert (visit.errors, visit.requests) == ([], []) and not visit.scrolls_sideways()
    assert page.locator("figure:has(svg)").count() == text.count("<!-- figure:") > 0
    assert page.locator("[data-question]").count() == len(assignment.questions)
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True]
    assert "100" in page.locator("tr", has_text="Total").inner_text()
    page.set_viewport_size({"width": 1280, "height": 900})
    cut_off = "blocks => blocks.filter(b => b.scrollWidth > b.clientWidth).map(b => b.innerText)"
    assert page.locator("pre, .table").evaluate_all(cut_off) == []
    assert faults_in_print(page) == []
    assert all(3 <= count <= 7 for count in printed_pages(page))


def test_every_figure_in_the_docs_is_drawn_cleanly(own_course, open_page, tmp_path):  # noqa: F811
    docs = (ROOT / "docs" / "handouts.md").read_text("utf-8")
    assignment = load_course(own_course).assignment("adversarial")
    (assignment.folder / "figures.py").write_text(re.search(r"(?s)```python\n(.*?)```", docs)[1])
    lines = re.findall(r"(?m)^\| `([a-z]+ [^`]+)` \|", docs.replace("53..7...", "53..7" + "." * 76))
    assert len(lines) == 13
    text = "\n\n".join(f"<!-- figure: {line} -->" for line in [*lines, "heaps 3 4 5"])
    (tmp_path / "page.html").write_text(handout_page(assignment, text), encoding="utf-8")
    assert faults_in_print(open_page(tmp_path / "page.html").page) == []

"""A handout's page: its Markdown, its pictures and its figure lines."""

import base64
import html
import re

import pytest
from support import ASSIGNMENT_IDS

from branchmark.build.page import handout_page
from branchmark.build.page.markdown import render, without_figure_lines
from branchmark.course import load_course
from branchmark.errors import CourseError

LINE = "<!-- figure: board X./.O\n     | Two *marks*. -->\n"
OWN_KIND = """
from branchmark.worksheets import BoardDrawing, FigureKind

def heaps(text):
    board = BoardDrawing(len(text.split()), 1, 40, "Heaps")
    for x, heap in enumerate(text.split()):
        board.write(x, 0, "|" * int(heap))
    return board.figure

FIGURES = [FigureKind("heaps", heaps, "3 4"), FigureKind("broken", lambda text: 1 / 0, "")]
"""


def body(text):
    return render(text, lambda drawings: f"[{drawings.strip()}]", lambda target: "")[0].strip()


@pytest.fixture
def own(own_course):
    assignment = load_course(own_course).assignment("adversarial")
    (assignment.folder / "public").mkdir()
    return assignment


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A* and IDA* use *f*", "<p>A* and IDA* use <em>f</em></p>"),
        ("*b*^(*d*/2), 2^10", "<p><em>b</em><sup><em>d</em>/2</sup>, 2<sup>10</sup></p>"),
        ("a ^ b, `a^b`", "<p>a ^ b, <code>a^b</code></p>"),
        ("`a-b --c <d>`", '<p><code>a-b <span class="flag">--c</span> &lt;d&gt;</code></p>'),
        ("a<!-- b -->c\n<!-- d\n\ne -->\nf", "<p>ac</p>\n<p>f</p>"),
        ("<script>a</script> x<sub>1</sub>", "<p>&lt;script&gt;a&lt;/script&gt; x<sub>1</sub></p>"),
        ("<b onclick=a>", "<p>&lt;b onclick=a&gt;</p>"),
        ("[a](javascript:b)", "<p>[a](javascript:b)</p>"),
        ("[a](public/b.pdf)", '<p><a href="b.pdf">a</a></p>'),
        ("![a](https://x.test/b.png)", '<p><a href="https://x.test/b.png">a</a></p>'),
        ("```nonesuch\n<a>\n```", '<pre><code class="language-nonesuch">&lt;a&gt;\n</code></pre>'),
    ],
)
def test_markdown(text, expected):
    assert body(text) == expected


def test_code_is_highlighted():
    assert '<span class="k">def</span>' in body("```python\ndef f(): pass\n```")


def test_a_question_has_an_anchor_and_a_place_in_the_contents():
    page, headings = render("## Question 2: A* (5 points)\n## Hints\n## Hints", str, str)
    assert 'data-question="2"' in page and "A*<small> 5 points</small>" in page
    assert headings == [
        ("question-2-a-5-points", "2. A*"),
        ("hints", "Hints"),
        ("hints-1", "Hints"),
    ]


def test_the_page_has_the_figure_and_the_readme_its_text_version():
    text = f"a\n\n{LINE}```\nX .\n```\n\n{LINE}\n```\nkept\n```\n"
    page = body(text)
    assert "X ." not in page and "kept" in page and page.count("[board X./.O]") == 2
    assert "<b>Figure 2.</b> Two <em>marks</em>." in page
    assert without_figure_lines(text) == "a\n\n```\nX .\n```\n\n```\nkept\n```\n"


def test_a_figure_line_in_a_block_of_code_is_only_text():
    text = f"```\n{LINE}```\n"
    assert without_figure_lines(text) == text and "<figure>" not in body(text)


@pytest.mark.parametrize("id", ASSIGNMENT_IDS)
def test_no_word_of_a_handout_is_lost(course, id):
    text = course.assignment(id).handout.read_text("utf-8")
    text = re.sub(r"(?s)<!-- figure:(?:(?!-->).)*-->(\n```\n.*?```)?", "", text)
    shown = html.unescape(
        re.sub(r"</?(code|span)\b[^>]*>|(<[^>]*>)", lambda m: " " * bool(m[2]), body(text))
    )
    prose = re.sub(r"(?s)<!--.*?-->|```\w*|\]\([^)]*\)", "", text)
    assert re.sub("[^A-Za-z]", "", shown) == re.sub("[^A-Za-z]", "", prose)


@pytest.mark.parametrize("target", ["my%20map.PNG", "public/my%20map.PNG", "<./my map.PNG>"])
def test_a_public_picture_is_inlined(own, target):
    (own.folder / "public" / "my map.PNG").write_bytes(b"a map")
    inlined = f'src="data:image/png;base64,{base64.b64encode(b"a map").decode()}"'
    assert inlined in handout_page(own, f"![A map]({target})")


@pytest.mark.parametrize("target", ["answers.png", "public/../answers.png", "lost.png"])
def test_a_picture_that_is_not_in_the_kit_is_left_out_with_a_warning(own, target, caplog):
    (own.folder / "answers.png").write_bytes(b"secret")
    assert "<p>A map</p>" in handout_page(own, f"![A map]({target})")
    assert f"leaves out the picture {target}" in caplog.text


def test_a_course_brings_its_own_kind_of_figure(own):
    (own.folder / "figures.py").write_text(OWN_KIND)
    page = handout_page(own, "<!-- Figure: HEAPS 3 2 & board <b -->")
    assert ">|||</text>" in page and ">&lt;</text>" in page
    with pytest.raises(CourseError, match="'heaps x'.*One that works: heaps 3 4"):
        handout_page(own, "<!-- figure: heaps x -->")
    with pytest.raises(CourseError, match="'broken'.*ZeroDivisionError"):
        handout_page(own, "<!-- figure: broken -->")


def test_a_handout_with_no_figure_line_runs_no_script_that_is_called_figures(own):
    (own.folder / "figures.py").write_text("import a_plotting_library")
    assert "<h1" in handout_page(own, "# Title")

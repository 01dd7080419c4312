"""The parts of the lab that need no server."""

import re
from pathlib import Path

import pytest
from support import ASSIGNMENT_IDS, ROOT

from searchlab.lab.handout import Handout
from searchlab.lab.saves import touched

FILE = Path("own.py")
SOURCE = "LIMIT = 1\ndef helper(): return 1\ndef first(): return helper()\ndef second(): return 2\n"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("return 2", "return 3", {"second"}),
        ("return 1", "return 3", {"first"}),
        ("return 2", "return 2  # why\n\n", set()),
        ("LIMIT = 1", "LIMIT = 2", {"first", "second"}),
        ("def helper", "def renamed", {"first"}),
        ("return 2", "return (", {"first", "second"}),
    ],
)
def test_a_save_touches_what_changed_and_what_uses_it(old, new, expected):
    before, after = ({FILE: text.encode()} for text in (SOURCE, SOURCE.replace(old, new)))
    assert touched(before, after, FILE, ["first", "second"]) == expected


def as_html(node):
    if isinstance(node, str):
        return node
    tag, attributes, *children = node
    spelt = "".join(f" {name}={value}" for name, value in attributes.items())
    return f"<{tag}{spelt}>{''.join(map(as_html, children))}</{tag}>"


def read(text):
    return Handout(text, lambda target: "").nodes


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## A* and IDA* #", "<h2>A* and IDA*</h2>"),
        (
            "A* has *f*, and **`h`**",
            "<p>A* has <em>f</em>, and <strong><code>h</code></strong></p>",
        ),
        ("a_b_c, _d_, 2 * 3 * 4, \\*e\\*", "<p>a_b_c, <em>d</em>, 2 * 3 * 4, *e*</p>"),
        ("```python\n# *x*\n\n  y\n```\nz", "<pre># *x*\n\n  y</pre><p>z</p>"),
        ("a\n<!-- b\nc -->\n\n    d", "<p>a</p><pre>d</pre>"),
        ("> a\n> b\n\n---", "<blockquote><p>a\nb</p></blockquote><hr></hr>"),
        (
            "3. a\n   b\n   - c\n4. d\n\ne",
            "<ol start=3><li><p>a\nb</p><ul><li><p>c</p></li></ul></li>"
            "<li><p>d</p></li></ol><p>e</p>",
        ),
        (
            "| a | b |\n|---|--:|\n| `x\\|y` | |",
            "<div class=scrolls><table><tr><th>a</th><th class=right>b</th></tr>"
            "<tr><td><code>x|y</code></td><td class=right></td></tr></table></div>",
        ),
        ("[a](https://x.test)", "<p><a href=https://x.test target=_blank rel=noreferrer>a</a></p>"),
        ("[a](javascript:b)", "<p><span>a</span></p>"),
    ],
)
def test_markdown(text, expected):
    assert "".join(map(as_html, read(text))) == expected


def test_markup_in_a_handout_stays_text():
    assert read("<script>a</script>") == [["p", {}, "<script>a</script>"]]


@pytest.mark.parametrize("id", ASSIGNMENT_IDS)
def test_no_word_of_a_handout_is_lost(course, id):
    def words_in(node):
        return node if isinstance(node, str) else " ".join(map(words_in, node[2:]))

    text = course.assignment(id).handout.read_text(encoding="utf-8")
    shown = words_in(["div", {}, *read(text)])
    prose = re.sub(r"<!--.*?-->|```\w*|\]\([^)]*\)", " ", text)
    assert re.findall("[A-Za-z]+", shown) == re.findall("[A-Za-z]+", prose)


def test_the_kits_picture_is_the_one_in_the_docs():
    copies = ("docs/images/lab.png", "autograder/searchlab/lab/assets/lab.png")
    assert len({(ROOT / name).read_bytes() for name in copies}) == 1

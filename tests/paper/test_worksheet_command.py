import json
import os
import re
import subprocess
import sys

import pytest
from browser import chromium, open_page  # noqa: F401
from print_faults import print_faults, printed_pages
from support import ROOT, edit

from branchmark.cli import main
from branchmark.worksheets.writing import Item, offered_kinds

KINDS = offered_kinds([])
FILES = ("worksheet.html", "key.html", "key.json")
HOSTILE = "<img src=x onerror=alert(1)>"
OWN_KIND = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/paper.md").read_text("utf-8"))[1]


def write(out, *arguments, status=0):
    assert main(["worksheet", *map(str, arguments), "--out", str(out)]) == status
    return json.loads((out / "key.json").read_text()) if status == 0 else None


@pytest.fixture
def nim(own_course):
    """The manual's example of a course's own kind."""
    path = own_course / "assignments/adversarial/worksheet.py"
    path.write_text(OWN_KIND, encoding="utf-8")
    return path


def test_one_seed_gives_the_same_bytes_in_any_process(tmp_path):
    kinds = ["alphabeta", "astar", "heuristic", "mastermind"]
    for salt in "12":
        command = ["-m", "branchmark", "worksheet", *kinds, "--seed=7", f"--out={tmp_path / salt}"]
        subprocess.run([sys.executable, *command], env=os.environ | {"PYTHONHASHSEED": salt})
    for name in FILES:
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes()


def test_more_versions_or_other_kinds_leave_an_exercise_as_it_was(tmp_path):
    few = write(tmp_path, "ucs", "--versions=2", "--seed=a")
    more = write(tmp_path, "BFS", "ucs", "--versions=3", "--seed=a")
    assert [row for row in more if row["kind"] == "ucs"][:2] == few
    assert write(tmp_path, "ucs", "--versions=2", "--seed=b") != few
    first, second = write(tmp_path, "ucs", "ucs")
    assert first["version"] == second["version"] and first["case"] != second["case"]


@pytest.mark.exhaustive
@pytest.mark.parametrize("size", ["small", "medium", "large"])
def test_neighbours_cannot_copy_the_leaves_that_are_skipped(tmp_path, size):
    key = write(tmp_path, "alphabeta", "--versions=5", f"--size={size}")
    assert len({tuple(row["answer"]["skipped"]) for row in key}) == 5


def test_the_key_names_the_usual_mistakes_by_their_answers():
    tree = [[[[3, 2], [5, 4]], [[4, 5], [12, 1]]], [[[5, 8], [2, 10]], [[3, 4], [1, 7]]]]
    item = Item(1, 1, KINDS["alphabeta"], {"tree": tree, "first": "MAX"})
    assert item.record()["answer"] == {"value": 4, "move": "B", "skipped": list("ghmpr")}
    assert [(names, "".join(answer["skipped"])) for names, answer in item.mistakes()[:3]] == [
        (["Only the parent's bound is passed down, so there are no deep cutoffs"], "ghmr"),
        (["A value that equals the bound does not cut", "Only MIN nodes cut off"], "mpr"),
        (["Only MAX nodes cut off"], "gh"),
    ]


def test_the_mistakes_of_a_path_search_give_their_routes():
    edges = [["A", "B", 1], ["A", "G", 9], ["B", "G", 3], ["S", "A", 1], ["S", "B", 4]]
    case = {"edges": edges, "h": {"S": 4, "A": 3, "B": 2, "G": 0}}
    routes = {name: "".join(answer["path"]) for name, answer in KINDS["astar"].mistakes(case)}
    assert KINDS["astar"].solve(case) == {"order": [*"SABG"], "path": [*"SABG"], "cost": 5}
    assert routes["The search stops when the goal is generated"] == "SAG"
    assert routes["The first route to a queued state is kept"] == "SAG"
    assert routes["The frontier is ordered by h alone"] == "SBG"


def test_the_students_page_is_the_same_whatever_the_answers(tmp_path):
    """Apart from what a case itself shows, so nothing of an answer can hide in it."""
    kinds = ["minimax", "alphabeta", "expectiminimax"]
    pages = []
    for seed in "ab":
        write(tmp_path, *kinds, f"--seed=secret-{seed}")
        page = (tmp_path / "worksheet.html").read_text("utf-8")
        assert "secret" not in page
        pages.append(re.sub(r">[−\d.]+</text>", "", page))
    assert pages[0] == pages[1]


def test_a_course_adds_a_kind_of_its_own(nim, own_course, tmp_path):
    key = write(tmp_path, "nim", "minimax", "--versions=4", "--course", own_course)
    piles = [(row["case"]["sticks"], row["answer"]["take"]) for row in key[::2]]
    assert len(set(piles)) == 4 and all((sticks - take) % 3 == 0 for sticks, take in piles)
    assert "Leaves an even pile" in (tmp_path / "key.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("", "", "nim has only 6 versions of the size medium"),
        ("KINDS = [Nim()]", "KINDS = [Nim]", "KINDS must be a list of Kind objects"),
        ("def solve", "def solved", "worksheet.py failed to load: TypeError"),
        ('name, title = "nim", "Baby Nim"', 'name = "nim"', "needs a `name` and a `title`"),
        ("if sticks % 3 else None", "if False else None", "nim makes no case of the size medium"),
    ],
)
def test_what_a_kind_cannot_give_is_a_clear_error(nim, tmp_path, capsys, old, new, message):
    edit(nim, old, new)
    write(tmp_path / "out", "nim", "--versions=7", "--course", nim.parents[2], status=2)
    assert message in capsys.readouterr().err and not (tmp_path / "out").exists()


def test_a_wrong_call_loses_nothing(tmp_path, capsys):
    (tmp_path / "key.html").write_text("Another key")
    for arguments, message in [
        (["alpha-beta"], "did you mean 'alphabeta'?"),
        (["bfs", "--versions=1001"], "1<=x<=1000"),
        (["bfs"], "is the key to something else"),
    ]:
        write(tmp_path, *arguments, status=2)
        assert message in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Another key"]


def test_the_public_seed_gets_a_warning(tmp_path, capsys):
    write(tmp_path, "bfs")
    assert "anyone can make the key" in capsys.readouterr().out
    write(tmp_path, "bfs", "--seed=ours")
    assert "anyone" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("size", "versions"),
    [
        pytest.param("medium", 1, marks=pytest.mark.slow),
        *(pytest.param(s, 12, marks=pytest.mark.exhaustive) for s in ("small", "medium", "large")),
    ],
)
def test_every_kind_prints_on_one_page(open_page, tmp_path, size, versions):  # noqa: F811
    write(tmp_path, *KINDS, f"--size={size}", f"--versions={versions}", f"--title={HOSTILE}")
    for name in FILES[:2]:
        visit = open_page(tmp_path / name)
        assert print_faults(visit.page) == []
        assert printed_pages(visit.page) == [len(KINDS) * versions] * 2
        assert visit.page.locator("h1").first.inner_text() == HOSTILE
        assert visit.errors == [] and visit.requests == []
    visit.page.evaluate("document.querySelector('svg text').setAttribute('y', 0)")
    visit.page.evaluate("document.querySelector('td').append('8'.repeat(200))")
    assert {"sheet 1: TABLE overflows"} <= set(print_faults(visit.page))
    assert any("the drawing is cut" in fault for fault in print_faults(visit.page))

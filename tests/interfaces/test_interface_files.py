"""Finding a student's files under an interface, and an interface of a course's own."""

import re
import shutil
import zipfile

import pytest
from interface_mistakes import SAMPLES
from support import ROOT, edit

from branchmark.cli import main
from branchmark.course import load_course
from branchmark.course.adapting import starter_files, with_interface
from branchmark.errors import BranchmarkError
from branchmark.grading import grade
from branchmark.intake.work import open_work

CLASSIC = SAMPLES / "berkeley" / "classic"
BOOK = SAMPLES / "aima" / "third_edition" / "homework.py"


@pytest.fixture(scope="module")
def berkeley(course):
    return with_interface(course.assignment("informed"), "Berkeley")


@pytest.fixture(scope="module")
def aima(course):
    return with_interface(course.assignment("informed"), "aima")


def graded_text(assignment, given):
    with open_work(assignment, given) as work:
        return work.path and work.path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["search.py", "Search (2).py", "p1/search.py.txt", "mine.py"])
def test_the_file_is_found_by_its_name_or_by_what_it_defines(berkeley, tmp_path, name):
    text = (CLASSIC / "search.py").read_text(encoding="utf-8")
    with zipfile.ZipFile(tmp_path / "sent.zip", "w") as archive:
        archive.writestr(name, text.replace("\n", "\r\n").encode("utf-8-sig"))
        archive.writestr("starter/search.py", starter_files(berkeley)["search.py"])
        archive.writestr("searchAgents.py", "import search\n")
    assert graded_text(berkeley, tmp_path / "sent.zip") == text


def test_the_textbooks_own_solutions_are_not_graded_in_place_of_the_students(aima, tmp_path):
    shutil.copy(BOOK, tmp_path)
    shutil.copy(SAMPLES / "aima" / "older_edition" / "search.py", tmp_path)
    assert graded_text(aima, tmp_path) == BOOK.read_text(encoding="utf-8")


def test_two_files_that_could_each_be_the_work_are_both_named(berkeley, tmp_path):
    shutil.copy(CLASSIC / "search.py", tmp_path / "one.py")
    shutil.copy(SAMPLES / "berkeley" / "snake_case" / "search.py", tmp_path / "two.py")
    with open_work(berkeley, tmp_path) as work:
        assert work.path is None and "`one.py` and `two.py` differ" in work.problem


@pytest.mark.exhaustive
def test_a_pac_man_agent_may_take_its_infinity_from_numpy(course, tmp_path):
    text = (CLASSIC / "multiAgents.py").read_text(encoding="utf-8")
    with_numpy = text.replace('float("inf")', "np.inf").replace('float("-inf")', "-np.inf")
    assert with_numpy != text
    (tmp_path / "multiAgents.py").write_text(f"import numpy as np\n{with_numpy}", encoding="utf-8")
    assignment = with_interface(course.assignment("adversarial"), "berkeley")
    results = grade(assignment, tmp_path, functions=["alphabeta"])
    assert results.score == results.max_score > 0


def test_a_file_that_fits_nothing_is_told_what_was_looked_for(tmp_path, capsys):
    (tmp_path / "work.py").write_text("def solve(maze):\n    pass\n")
    main(["grade", "chance", str(tmp_path / "work.py"), "--interface", "berkeley"])
    out, err = (" ".join(text.split()) for text in capsys.readouterr())
    assert "looked for multiAgents.py with `ExpectimaxAgent`" in out and "Score: 0 of 17" in out
    assert "fits no interface" in err and "berkeley: ExpectimaxAgent" in err
    assert "cannot be asked questions 1 (Expectiminimax)" in err


def test_without_the_option_grade_says_which_interface_fits(capsys):
    main(["grade", "chance", str(CLASSIC / "multiAgents.py")])
    assert "its names fit --interface berkeley" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("id", "name", "cause"),
    [("informed", "berkely", "did you mean 'berkeley'"), ("sudoku", "aima", "no question of")],
)
def test_an_interface_that_cannot_be_used_is_refused(course, id, name, cause):
    with pytest.raises(BranchmarkError, match=cause):
        with_interface(course.assignment(id), name)


def test_a_courses_own_modules_take_the_place_of_the_stand_ins_and_the_starter(own_course):
    public = own_course / "assignments" / "adversarial" / "public"
    public.mkdir()
    (public / "util.py").write_text("OURS = True\n")
    (public / "multiAgents.py").write_text("# Our starter.\n")
    edit(public.parent / "assignment.toml", "title =", 'interface = "berkeley"\ntitle =')
    assignment = with_interface(load_course(own_course).assignment("adversarial"))
    given = assignment.public_files()
    assert given["util.py"].read_text() == "OURS = True\n"
    assert "game.py" in given and "multiAgents.py" not in given
    assert starter_files(assignment) == {"multiAgents.py": "# Our starter.\n"}


ROUTES = """
import heapq, itertools

def ucs(start, is_goal, edges):
    ages, done = itertools.count(), set()
    heap = [(0, -1, [start])]
    while True:
        cost, _, path = heapq.heappop(heap)
        if is_goal(path[-1]):
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for child, step in edges(path[-1]).items():
                heapq.heappush(heap, (cost + step, next(ages), path + [child]))
"""


@pytest.fixture
def documented(tmp_path):
    """A course with the adapter that the manual shows."""
    root = tmp_path / "course"
    assert main(["init", str(root), "--empty"]) == 0
    assert main(["new", "ps1", "--use", "uninformed/5", "--course", str(root)]) == 0
    manual = (ROOT / "docs" / "interfaces.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"(?s)`(interfaces/ours/\S+)`\n\n```\w+\n(.*?)```", manual):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    (tmp_path / "routes.py").write_text(ROUTES)
    return root


def grade_routes(root):
    assignment = with_interface(load_course(root).assignment("ps1"), "ours")
    return grade(assignment, root.parent / "routes.py")


@pytest.mark.slow
def test_the_manuals_adapter_works(documented):
    results = grade_routes(documented)
    assert results.score == results.max_score == 25
    assert results.tests[0].name.startswith("ucs finds")


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"paths"', '"path"', "did you mean 'paths'"),
        ('"no path"', '"no paths"', "did you mean 'no path'"),
        ("routing:search", "routing:find", "adapter 'find' is not defined"),
        ("theirs", "their", "did you mean 'theirs'"),
    ],
)
def test_a_slip_in_an_interface_is_named(documented, old, new, cause):
    edit(documented / "interfaces" / "ours" / "interface.toml", old, new)
    with pytest.raises(BranchmarkError, match=cause):
        grade_routes(documented)

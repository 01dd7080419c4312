"""The examples on the authors' page, as a course outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from browser import chromium, open_page  # noqa: F401
from support import ROOT, by_number, edit, run_check, sample, unpack_kit

from branchmark.cli import main
from branchmark.course import load_course
from branchmark.errors import CourseError
from branchmark.grading import grade

GUIDE = (ROOT / "docs" / "authoring.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"(?m)^`([\w/.]+)`\n\n```\w+\n((?s:.*?))```", GUIDE))
SUITE = """
from culprit_judge import CulpritJudge
from branchmark.suite import number, tags, weight

@number("1.{0}")
@weight(5)
@tags("first_bad", "efficiency")
def test_tries(grader):
    "first_bad needs few tries"
    grader.check(CulpritJudge("first_bad"), [{{"versions": {1}, "culprit": {2}}}])
"""
LINEAR = '''"""Every version is tried in turn

What does one try say of the versions on either side of it?"""

def first_bad(versions, is_bad):
    for version in range(1, versions + 1):
        if is_bad(version):
            return version
'''
CULPRIT = {
    "assignments/culprit/assignment.toml": (
        'title = "Culprit"\nquestions = [{number = 1, title = "Find", functions = ["first_bad"]}]'
    ),
    "assignments/culprit/README.md": "# Question 1\n<!-- points -->\n<!-- /points -->\n",
    "assignments/culprit/test_visible.py": SUITE.format(1, 9, 7),
    "assignments/culprit/test_hidden.py": SUITE.format(2, 60, 60),
    "assignments/culprit/samples/mistakes/linear.py": LINEAR,
    "assignments/culprit/public/data/first.txt": "1",
    "reference/culprit.py": (
        "from bisect import bisect_left\nfrom pathlib import Path\n\n"
        "def first_bad(versions, is_bad):\n"
        "    return bisect_left(range(versions), True, lo=1, key=is_bad)\n"
    ),
}


def write_course(root):
    for name, text in (EXAMPLES | CULPRIT).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return load_course(root)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    course = write_course(tmp_path_factory.mktemp("own"))
    assert main(["generate", "--course", str(course.root)]) == 0
    return course


def debug(assignment, path, *options):
    course = ["--course", str(assignment.course.root)]
    assert main(["debug", assignment.id, str(path), *map(str, options), *course]) == 0


def test_kalah_is_short():
    files = [text for name, text in EXAMPLES.items() if "kalah" in name]
    assert len(files) == 7 and sum(text.count("\n") for text in files) < 120


@pytest.mark.slow
def test_the_pages_commands_audit_and_build_kalah(tmp_path):
    write_course(tmp_path)
    commands = re.search(r"(?s)```console\n(.*?)```", GUIDE)[1].splitlines()
    printed = [
        subprocess.check_output([sys.executable, "-m", *command.split()], cwd=tmp_path, text=True)
        for command in commands
    ]
    assert "3 submissions graded, 0 faults" in printed[1]
    assert len(list(tmp_path.glob("dist/kalah-*.zip"))) == 2


@pytest.mark.exhaustive
def test_two_assignments_with_modules_of_their_own_pass_one_audit(own, capsys):
    assert main(["audit", "--course", str(own.root), "--jobs=1"]) == 0
    assert "6 submissions graded, 0 faults" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("id", "slug", "title"),
    [
        ("kalah", "assumes_turns_alternate", "The players are assumed to take turns"),
        ("culprit", "linear", "Every version is tried in turn"),
    ],
)
def test_the_kit_checks_names_and_draws(own, tmp_path, id, slug, title):
    assignment = own.assignment(id)
    kit = unpack_kit(assignment, tmp_path)
    assert not list(kit.rglob("culprit_judge.py")) and run_check(kit).returncode == 1
    (kit / assignment.filename).write_bytes(assignment.reference.read_bytes())
    assert run_check(kit).returncode == 0
    sample(assignment, slug).write(kit)
    assert f"Mistake: {title}" in run_check(kit).stdout
    assert run_check(kit, "--show").returncode == 0 and (kit / "search.html").is_file()


@pytest.mark.exhaustive
def test_kalah_replays_in_the_viewer(own, tmp_path, open_page):  # noqa: F811
    kalah = own.assignment("kalah")
    path = sample(kalah, "assumes_turns_alternate").write(tmp_path)
    debug(kalah, path, "--test", "1.1", "--html", tmp_path / "board.html")
    visit = open_page(tmp_path / "board.html")
    assert "assumed to take turns" in visit.page.inner_text("#verdict")
    boards = set()
    for key in ["Home", *["ArrowRight"] * 12]:
        visit.page.keyboard.press(key)
        boards.add(visit.page.inner_text("#stage"))
    assert len(boards) > 1 and all("[" in board for board in boards) and not visit.errors


def test_one_sample_names_the_mistake_in_alphabeta_on_a_small_tree(own, tmp_path):
    kalah = own.assignment("kalah")
    source = kalah.reference.read_text().replace("beta=inf)", "beta=inf, due=None)")
    source = source.replace(
        "None, game.player(state) == MAX", "None, (due or game.player(state)) == MAX"
    )
    source = source.replace("alpha, beta)\n", "alpha, beta, 'MIN' if is_max else MAX)\n", 1)
    with kalah.as_submission(source) as path:
        test = by_number(grade(kalah, path))["1.2"]
    assert test.mistake == "assumes_turns_alternate" and "turn(" in test.output
    assert len(re.findall(r"read #|skipped", test.output)) == 2


def test_a_position_of_an_own_game_shrinks_and_can_be_typed(own, tmp_path, capsys):
    kalah = own.assignment("kalah")
    path = sample(kalah, "assumes_turns_alternate").write(tmp_path)
    debug(kalah, path, "--board", "0 1 2 0 2 0 0 0")
    assert "Kalah().parse('0 1 2 0 2 0 0 0'), MAX to move" in capsys.readouterr().out

    other = write_course(tmp_path / "hidden").assignment("kalah")
    text = other.suites()["visible"].read_text().replace("0 1 2 0 2 0 0 0", "2 2 2 0 2 0 0 0")
    other.suites()["hidden"].write_text(text.replace("1.1", "1.2"))
    test = by_number(grade(other, path))["1.2"]
    assert test.case["after"] and ", then the moves [" in test.output


def test_an_own_judge_shrinks_and_its_scene_moves(own, tmp_path, open_page):  # noqa: F811
    culprit = own.assignment("culprit")
    path = sample(culprit, "linear").write(tmp_path)
    test = by_number(grade(culprit, path, tmp_path / "results.json"))["1.2"]
    assert (test.case, test.judge) == ({"versions": 3, "culprit": 3}, "CulpritJudge:first_bad")
    page = tmp_path / "page.html"
    debug(culprit, path, "--from", tmp_path / "results.json", "--test", "1.2", "--html", page)
    visit = open_page(page)
    assert visit.page.inner_text("#stage") == "✓ ✓ [3]"
    visit.page.keyboard.press("ArrowLeft")
    assert visit.page.inner_text("#stage") == "✓ [2] ✗" and not visit.errors


def test_public_files_replace_the_students_copies_and_staff_files_stay_away(own, tmp_path):
    culprit = own.assignment("culprit")
    (tmp_path / "versions.py").write_text("raise SystemExit")
    (tmp_path / "versions").mkdir()
    (tmp_path / "versions" / "__init__.py").touch()
    (tmp_path / "data").write_text("A file where the course has a folder.")
    (tmp_path / "culprit.py").write_text(
        culprit.reference.read_text()
        + "assert (Path(__file__).parent / 'data/first.txt').read_text() == '1'\n"
        + "import culprit_judge\n"
    )
    results = grade(culprit, tmp_path)
    assert results.score == 10 and len(results.notes) == 2
    assert "No module named 'culprit_judge'" in results.notes[0]


def test_a_fault_inside_the_courses_game_is_placed_on_the_students_line(own):
    kalah = own.assignment("kalah")
    with kalah.as_submission("def minimax(game, state):\n    game.succ(state, 99)\n") as path:
        assert "At kalah.py, line 2:" in by_number(grade(kalah, path))["1.1"].output


def test_the_autograder_zip_holds_all_that_the_course_brought(own, tmp_path):
    assert main(["build", "culprit", "--course", str(own.root), "--out", str(tmp_path)]) == 0
    shutil.unpack_archive(tmp_path / "culprit-autograder.zip", tmp_path / "source")
    (tmp_path / "submission").mkdir()
    shutil.copy(own.assignment("culprit").reference, tmp_path / "submission")
    engine = {**os.environ, "PYTHONPATH": str(tmp_path / "source" / "engine")}
    subprocess.run([sys.executable, "-m", "branchmark.hosted", tmp_path], env=engine, check=True)
    assert json.loads((tmp_path / "results" / "results.json").read_bytes())["score"] == 10


@pytest.mark.exhaustive
def test_a_course_adds_a_game_to_play(tmp_path):
    kalah = write_course(tmp_path / "course").assignment("kalah")
    (kalah.folder / "public" / "play.py").write_text(
        "from kalah_game import Kalah\n"
        "from searchlab.kit.duel import Duel\n"
        "from searchlab.kit.playing import duel\n"
        "def set_up(own):\n"
        "    search = own.find('alphabeta')\n"
        "    return Duel(Kalah(), lambda state: search(Kalah(), state)[1], 'Kalah.')\n"
        "GAMES = [duel('kalah', 'minimax', set_up)]\n"
    )
    kit = unpack_kit(kalah, tmp_path)
    (kit / "kalah.py").write_bytes(kalah.reference.read_bytes())
    played = run_check(kit, "--play", "kalah", input="0\n1\n2\n" * 20)
    assert played.returncode == 0 and re.search(r"wins?\.|a draw\.", played.stdout)


@pytest.mark.parametrize("name", ["check.py", "kalah.py", "random.py", "README.md", "json/x.py"])
def test_a_public_file_may_not_take_a_name_that_is_in_use(tmp_path, name):
    kalah = write_course(tmp_path).assignment("kalah")
    path = kalah.folder / "public" / name
    path.parent.mkdir(exist_ok=True)
    path.touch()
    with pytest.raises(CourseError, match="would clash"):
        grade(kalah, kalah.reference)


def test_a_visible_check_that_students_would_lack_is_refused(tmp_path, capsys):
    culprit = write_course(tmp_path).assignment("culprit")
    for name in ("versions.py", "culprit.js"):
        (culprit.folder / "public" / name).rename(culprit.folder / name)
    assert main(["build", "culprit", "--course", str(tmp_path), "--out", str(tmp_path)]) == 2
    assert "define it in public/" in capsys.readouterr().err
    assert "belongs in public/" in grade(culprit, culprit.reference).grader_fault


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("first_bad(versions, lambda", "first_bad(version_count, lambda", "NameError"),
        ("    return first_bad(", "    import yaml\n    return first_bad(", "'yaml'"),
        ('version >= case["culprit"]', "{version}", "not JSON serializable"),
    ],
)
def test_an_authors_slip_is_the_graders_fault(tmp_path, old, new, words):
    culprit = write_course(tmp_path).assignment("culprit")
    edit(culprit.folder / "public" / "versions.py", old, new)
    results = grade(culprit, culprit.reference)
    assert not results.is_mark and words in results.grader_fault


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def first_bad(versions, is_bad):\n    is_bad('7')", "line 2:  is_bad('7')"),
        ("def first_bad(versions, is_bad):\n    is_bad('7')", "ValueError: the grader cannot"),
        ("def first_bad(versions):\n    pass", "takes 1 positional argument"),
    ],
)
def test_a_students_slip_with_a_driver_is_an_ordinary_exception(own, code, words):
    with own.assignment("culprit").as_submission(code) as path:
        results = grade(own.assignment("culprit"), path)
    assert results.is_mark and words in results.tests[0].output


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("public/versions.py", "versions:CulpritScene", "versions:Scen", "there is no scene"),
        ("public/versions.py", "culprit.js", "culprits.js", "culprits.js, which is missing"),
        ("culprit_judge.py", "checked_by", "checked", "cannot make its check"),
    ],
)
def test_a_slip_that_only_a_failure_would_show_stops_the_build(
    tmp_path, capsys, name, old, new, words
):
    edit(write_course(tmp_path).assignment("culprit").folder / name, old, new)
    assert main(["build", "culprit", "--course", str(tmp_path), "--out", str(tmp_path)]) == 2
    assert words in capsys.readouterr().err


def test_a_public_package_needs_no_init_file(tmp_path):
    kalah = write_course(tmp_path).assignment("kalah")
    (kalah.folder / "public" / "rules").mkdir()
    (kalah.folder / "public/kalah_game.py").rename(kalah.folder / "public/rules/kalah_game.py")
    for suite in kalah.suites().values():
        edit(suite, "from kalah_game", "from rules.kalah_game")
    assert grade(kalah, kalah.reference).score == 10

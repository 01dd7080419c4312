"""The mine's lab in a browser, and its questions in a homework."""

import re

import pytest
from browser import chromium  # noqa: F401
from running_lab import lab_of
from support import run_check, unpack_kit

from branchmark.authoring import add_homework, empty_course
from branchmark.build.handouts import student_handout
from branchmark.errors import CourseError
from branchmark.suite.dry_run import survey


@pytest.mark.exhaustive
def test_a_maze_is_drawn_and_then_searched_and_walked(course, chromium, tmp_path):  # noqa: F811
    with lab_of(course.assignment("mazes"), tmp_path) as lab:
        lab.solve()
        visit = lab.open(chromium, "#playground")
        page = visit.page

        def paint(brush, x):
            page.get_by_label(brush, exact=True).click()
            page.locator(".mine-editor:visible .floor").nth(x).click(force=True)

        def says(words):
            page.locator(".side:visible .notice", has_text=words).wait_for()

        page.locator(".controls:visible select").first.select_option("DoorProblem")
        page.get_by_text("As text").click()
        page.get_by_label("The maze as text").fill("..R..L")
        says("3 moves")
        paint("Door A", 4)
        says("no route")
        paint("Key a", 0)
        says("7 moves, which cost 7")
        assert page.get_by_label("The maze as text").input_value() == "a.R.AL"
        assert page.locator(".mine-editor:visible .opened").count() == 1
        page.locator(".transport input").fill("1")
        assert page.locator(".mine-editor:visible .waiting").count() == 2
        assert page.locator(".mine-editor:visible .opened").count() == 0

        page.get_by_label("The maze as text").fill("R<b>")
        page.get_by_text("Not drawn yet").wait_for()
        page.get_by_label("The maze as text").fill("R..")
        says("Paint one in")
        page.get_by_label("Mazes").select_option("Dig a new one")
        says("Wick does the job")
        assert (visit.errors, visit.requests) == ([], []) and not visit.scrolls_sideways()


@pytest.mark.exhaustive
def test_a_heuristic_can_be_set_alone_with_its_problem_given(tmp_path):
    homework = add_homework(empty_course(tmp_path / "course"), "ps", ["mazes/gem_heuristic"])
    kit = unpack_kit(homework, tmp_path)
    assert "def is_open" in (kit / "ps.py").read_text("utf-8") and run_check(kit).returncode == 1
    (kit / "ps.py").write_bytes(homework.reference.read_bytes())
    assert run_check(kit).returncode == 0
    assert "pass  gem_heuristic: 100 cases" in run_check(kit, "--practice").stdout


def test_the_kits_readme_finds_its_picture(course):
    mazes = course.assignment("mazes")
    [picture] = re.findall(r"!\[.*\]\((.*)\)", student_handout(mazes, survey(mazes)))
    assert picture in mazes.public_files()


def test_a_homework_carries_the_files_of_its_questions_and_refuses_a_clash(tmp_path):
    course = empty_course(tmp_path)
    homework = add_homework(course, "ps", ["mazes/LiftProblem"])
    assert {"glimmer/maze.py", "lab__mazes.py"} <= homework.public_files().keys()
    assert (homework.folder / "mine_judges.py").is_file()
    own = homework.original.folder
    (own / "public").mkdir(exist_ok=True)
    (own / "public" / "lab.py").write_text("")
    assert {"lab.py", "lab__mazes.py"} <= course.assignment("ps").public_files().keys()
    (own / "situations.py").write_text("")
    with pytest.raises(CourseError, match="situations.py would clash with a file of mazes"):
        course.assignment("ps")

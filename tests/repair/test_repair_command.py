"""`branchmark debug --repair`."""

import re
import shutil

import pytest
from browser import chromium, open_page  # noqa: F401
from interface_mistakes import SAMPLES
from support import ROOT, edit

from branchmark.cli import main

WRONG = """\
def minimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    sign, best = (1 if game.player(state) == "MAX" else -1), None
    for move in game.actions(state):
        value = minimax(game, game.succ(state, move))[0]
        if best is None or sign * value < sign * best[0]:   # mine
            best = value, move
    return best
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(WRONG)

    def run(line, status=0):
        assert main(line.split()) == status
        return "".join(capsys.readouterr())

    return run


def only_change(before, after):
    pairs = zip(before.read_bytes().split(b"\n"), after.read_bytes().split(b"\n"), strict=True)
    (changed,) = [new.decode().strip() for old, new in pairs if old != new]
    return changed


@pytest.mark.slow
def test_it_shows_the_diff_and_writes_the_students_own_text(run, tmp_path):
    (mine := tmp_path / "mine.py").write_bytes(WRONG.replace("\n", "\r\n").encode())
    output = run("debug adversarial mine.py --function minimax --repair new/fixed.py")
    changed = only_change(mine, tmp_path / "new/fixed.py")
    assert "sign * value >" in changed and changed.endswith("   # mine")
    assert f"+        {changed}" in output and "Wrote new/fixed.py" in output


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("mine.py --function minimax --repair mine.py", "never writes over the submission"),
        ("mine.py --function minimax --repair link.py", "never writes over the submission"),
        (". --function minimax --repair mine.py", "never writes over the submission"),
        ("mine.py --function minimax --repair notes.txt", "would overwrite notes.txt"),
        ("mine.py --function minimax --repair .", "would overwrite ."),
        ("mine.py --function minimax --repair a.html --html a.html", "a file each"),
        ("mine.py --function minmax --repair fixed.py", "minimax"),
        ("mine.py --repair fixed.py", "needs --function"),
        ("mine.py --function minimax --repair fixed.py --tree [1]", "leave out"),
        ("mine.py --repair-seconds 5", "without --repair"),
        ("absent.py --function minimax --repair mine.py", "absent.py does not exist"),
    ],
)
def test_a_wrong_call_is_refused_and_loses_nothing(run, tmp_path, options, complaint):
    (tmp_path / "link.py").hardlink_to(tmp_path / "mine.py")
    (tmp_path / "notes.txt").write_text("kept")
    assert complaint in run(f"debug adversarial {options}", status=2)
    assert {path.read_text() for path in tmp_path.iterdir()} == {WRONG, "kept"}


def test_the_reference_is_not_written_over(run, own_course):
    line = "debug adversarial mine.py --function minimax --course course --repair"
    assert "would overwrite" in run(f"{line} course/reference/adversarial.py", status=2)


@pytest.mark.exhaustive
def test_with_no_repair_it_says_so_and_writes_nothing(run, tmp_path):
    (tmp_path / "mine.py").write_text("def minimax(game, state):\n    return 7\n")
    (tmp_path / "fixed.py").write_text("earlier")
    output = run("debug adversarial mine.py --function minimax --repair fixed.py")
    assert "No repair was found" in output and "fixed.py was not written" in output
    assert (tmp_path / "fixed.py").read_text() == "earlier"


@pytest.mark.exhaustive
def test_the_page_marks_the_line(run, tmp_path, open_page):  # noqa: F811
    run("debug adversarial mine.py --test 1.1 --repair fixed.py --html page.html")
    visit = open_page(tmp_path / "page.html")
    assert visit.page.locator("#code .repaired").inner_text().endswith("# mine")
    assert "sign * value >" in visit.page.locator("#repair .added").inner_text()
    assert visit.errors == []


@pytest.mark.exhaustive
def test_one_student_of_a_class(run, tmp_path):
    (tmp_path / "class").mkdir()
    shutil.copy(tmp_path / "mine.py", tmp_path / "class/ada.py")
    (tmp_path / "class/other.py").write_text("")
    line = "debug adversarial class --student ada --function minimax --repair"
    assert "never writes over" in run(f"{line} class/other.py", status=2)
    run(f"{line} fixed.py")
    assert "value >" in only_change(tmp_path / "mine.py", tmp_path / "fixed.py")


@pytest.mark.exhaustive
def test_a_homeworks_renamed_function(run, tmp_path):
    run("init course --empty")
    run("new ps --use adversarial/minimax --course course")
    use = 'use = "adversarial/minimax"'
    settings = tmp_path / "course/assignments/ps/assignment.toml"
    edit(settings, use, use + '\nrename = { minimax = "solve" }')
    run("generate --course course")
    (tmp_path / "mine.py").write_text(WRONG.replace("minimax", "solve"))
    run("debug ps mine.py --function solve --repair fixed.py --course course")
    assert "FAIL" not in run("grade ps fixed.py --course course")
    (tmp_path / "class").mkdir()
    shutil.copy(tmp_path / "mine.py", tmp_path / "class")
    assert "Repairs: 1 of 1" in run("batch ps class --out out --repair --jobs 1 --course course")


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("id", "function", "file", "right", "wrong"),
    [
        (
            "uninformed",
            "depthFirstSearch",
            "berkeley/classic/search.py",
            "util.Stack()",
            "util.Queue()",
        ),
        (
            "lookahead",
            "h_alphabeta",
            "berkeley/classic/multiAgents.py",
            "depth == self.depth",
            "depth > self.depth",
        ),
        (
            "informed",
            "astar_search",
            "aima/older_edition/search.py",
            "path_cost - problem",
            "path_cost + problem",
        ),
    ],
)
def test_code_that_is_written_to_an_interface(run, tmp_path, id, function, file, right, wrong):
    sent = shutil.copytree((SAMPLES / file).parent, tmp_path / "class/sent")
    path, option = sent / (SAMPLES / file).name, f"--interface {file.partition('/')[0]}"
    assert right in path.read_text()
    path.write_text(path.read_text().replace(right, wrong))
    run(f"debug {id} class/sent --function {function} --repair fixed.py --html page.html {option}")
    assert wrong not in only_change(path, tmp_path / "fixed.py")
    output = run(f"batch {id} class --out out --repair --repair-seconds 60 --jobs 1 {option}")
    assert "The diffs are in" in output


@pytest.mark.exhaustive
def test_the_guides_repair_is_real(run):
    guide = (ROOT / "docs" / "ta.md").read_text(encoding="utf-8").partition("## Find a repair")[2]
    shutil.copy(ROOT / re.search(r"`(assignments/\S+)`", guide)[1], "adversarial.py")
    command, shown = re.search(r"\$ branchmark (.*?)\n(.*?)```", guide, re.DOTALL).groups()
    assert shown in run(command)

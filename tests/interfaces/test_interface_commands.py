"""A homework of path searches and game searches, through each command that takes an interface."""

import csv
import shutil
import subprocess
import sys
import zipfile

import pytest
from interface_mistakes import SAMPLES, SLIPS
from support import ROOT, edit, run_check

from branchmark.cli import main
from branchmark.results import read_results
from searchlab.checking.snippets import HEADING

pytestmark = pytest.mark.exhaustive

RIGHT = {"berkeley": SAMPLES / "berkeley" / "classic", "aima": SAMPLES / "aima" / "older_edition"}
WRITTEN = '\n[[questions]]\nnumber = 3\ntitle = "Why"\nby_hand = true\npoints = 5\n'


def slip(interface, slug):
    return next(one for one in SLIPS if (one.interface, one.slug) == (interface, slug))


@pytest.fixture(scope="module")
def homework(tmp_path_factory):
    root = tmp_path_factory.mktemp("interfaces") / "course"
    assert main(["init", str(root), "--empty"]) == 0
    questions = ["--use", "informed/2", "lookahead/2", "--points", "40"]
    assert main(["new", "ps2", *questions, "--course", str(root)]) == 0
    folder = root / "assignments" / "ps2"
    edit(folder / "assignment.toml", "title =", 'interface = "berkeley"\ntitle =')
    with (folder / "assignment.toml").open("a") as settings:
        settings.write(WRITTEN)
    with (folder / "README.md").open("a") as handout:
        handout.write("\n## Question 3\n\nWhy does pruning lose nothing?\n")
    assert main(["generate", "--course", str(root)]) == 0
    return root


def run(homework, *arguments):
    assert main([*map(str, arguments), "--course", str(homework)]) in (0, 1)


def built(homework, interface, folder):
    run(homework, "build", "ps2", "--interface", interface, "--out", folder)
    zipfile.ZipFile(folder / "ps2-student.zip").extractall(folder / "kit")
    return folder / "kit"


@pytest.mark.parametrize("interface", RIGHT)
def test_two_files_make_one_submission(homework, interface, tmp_path):
    results = tmp_path / "results.json"
    run(homework, "grade", "ps2", RIGHT[interface], "--interface", interface, "--results", results)
    assert read_results(results).score == 40


def test_a_file_that_is_missing_or_broken_costs_only_its_own_questions(homework, tmp_path):
    sent, results = tmp_path / "sent", tmp_path / "results.json"
    sent.mkdir()
    shutil.copy(RIGHT["berkeley"] / "multiAgents.py", sent)
    for cause in ("It belongs in search.py", "SyntaxError"):
        run(homework, "grade", "ps2", sent, "--results", results)
        for test in read_results(results).tests:
            assert test.passed if test.function == "h_alphabeta" else cause in test.output
        (sent / "search.py").write_text("def aStarSearch(problem):\n    print 'two'\n")


def test_the_setting_can_be_switched_off_and_leaves_the_audit_alone(homework, capsys):
    run(homework, "grade", "ps2", homework / "reference" / "ps2.py", "--interface", "none")
    assert "Score: 40 of 40" in capsys.readouterr().out
    assert main(["audit", "ps2", "--sample", "never_cuts", "--course", str(homework)]) == 0


def test_the_berkeley_kit_marks_names_draws_and_debugs(homework, tmp_path):
    kit = built(homework, "berkeley", tmp_path)
    handout = (kit / "README.md").read_text(encoding="utf-8")
    assert "`AlphaBetaAgent`" in handout and "Why does pruning" in handout
    assert "h_alphabeta" not in handout and not (kit / "ps2.py").exists()
    assert "MinimaxAgent" not in (kit / "multiAgents.py").read_text()
    assert "`aStarSearch` is not written yet" in run_check(kit).stdout
    shutil.copytree(RIGHT["berkeley"], kit, dirs_exist_ok=True)
    assert run_check(kit).returncode == 0

    slip("berkeley", "depth_counts_plies").write(kit)
    output = run_check(kit, "2.1").stdout
    assert "Mistake: Depth is used up by every move" in output
    assert "First wrong step: " in output
    lines = output.partition(HEADING)[2].partition("\n      ")[0]
    ran = subprocess.run([sys.executable, "-SEc", lines], cwd=kit, capture_output=True, text=True)
    assert "step 1: expand the root" in ran.stdout and not ran.stderr
    debugged = run_check(kit, "--debug", "2.1")
    assert "step 1: expand the root" in debugged.stdout and not debugged.stderr
    assert run_check(kit, "--show", "2.1").returncode == 0
    page = (kit / "search.html").read_text(encoding="utf-8")
    assert "def maxValue" in page and "`h_alphabeta`" not in page
    assert "has no --lab" in run_check(kit, "--practice").stderr


def test_the_aima_kit_has_one_file(homework, tmp_path):
    kit = built(homework, "aima", tmp_path)
    assert run_check(kit).stdout.count("is not written yet") == 2
    shutil.copy(SAMPLES / "aima" / "third_edition" / "homework.py", kit / "ps2.py")
    assert run_check(kit).returncode == 0


def test_the_autograder_zip_keeps_the_interface_that_it_was_built_with(homework, tmp_path):
    run(homework, "build", "ps2", "--interface", "aima", "--out", tmp_path)
    zipfile.ZipFile(tmp_path / "ps2-autograder.zip").extractall(tmp_path / "source")
    shutil.copytree(ROOT / "interfaces" / "aima" / "reference", tmp_path / "submission")
    command = [sys.executable, "-m", "branchmark.hosted", str(tmp_path)]
    subprocess.run(command, cwd=tmp_path / "source" / "engine", check=True)
    assert read_results(tmp_path / "results" / "results.json").score == 40


def test_debug_replays_a_stored_failure_down_to_the_line(homework, tmp_path, capsys):
    sent, results = slip("berkeley", "root_keeps_its_bound").write(tmp_path), tmp_path / "r.json"
    run(homework, "grade", "ps2", sent, "--results", results)
    failed = next(test for test in read_results(results).tests if test.mistake)
    capsys.readouterr()
    run(homework, "debug", "ps2", sent, "--from", results, "--test", failed.number)
    output = capsys.readouterr().out
    assert "multiAgents.py, line" in output and "still fails" in output
    tree = ["--tree", "[[[3, 5]], [[2, 9]]], 3 agents, depth 1", "--function", "h_alphabeta"]
    run(homework, "debug", "ps2", sent, *tree)
    assert "a cutoff at ba, before bab" in capsys.readouterr().out


def test_batch_grades_a_class(homework, tmp_path):
    for student in ("right", "wrong"):
        shutil.copytree(RIGHT["berkeley"], tmp_path / "class" / student)
    slip("berkeley", "never_cuts").write(tmp_path / "class" / "wrong")
    out = tmp_path / "out"
    run(homework, "batch", "ps2", tmp_path / "class", "--out", out, "--jobs", 1)
    with (out / "grades.csv").open(encoding="utf-8-sig") as sheet:
        right, wrong = (float(row["score"]) for row in csv.DictReader(sheet))
    assert right == 40 > wrong > 20

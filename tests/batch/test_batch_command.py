import signal
import subprocess
import sys

import pytest
from benchmarks.local_cluster import wait_until
from support import edit

from branchmark.reports.sheets import write_csv

GROUPS = """
one:
  :submitters:
  - :name: "=1+1"
    :sid: '007'
    :email: a@example.edu
  - :name: Étudiant, 002
    :sid: '008'
    :email: b@example.edu
  :created_at: 2030-01-02 12:00:00.000000000 Z
two:
  :submitters:
  - :name: Student 003
    :email: c@example.edu
  :created_at: 2030-01-01 00:00:00.000000000 Z
lost:
  :submitters:
  - :name: Student 004
"""


@pytest.fixture
def pair(room):
    room.submit("one.py", room.RIGHT)
    room.submit("two.py", room.SQUARES)
    return room


def test_every_student_gets_a_row_and_feedback(room):
    room.submit("submission_metadata.yml", GROUPS)
    room.submit("one/doubling.py", room.RIGHT)
    room.submit("two/doubling.py", room.SQUARES)
    room.submit("wrong/essay.txt", "words")
    room.run("--canvas-column", "Homework 1 (42)")
    rows = room.rows()
    assert ",".join(rows[0]).startswith("submission,name,sid,email,score,max_score,status,Q1 ")
    assert [list(row.values())[:8] for row in rows] == [
        ["lost", "Student 004", "", "", "", "10", "unreadable", ""],
        ["one", "'=1+1", "007", "a@example.edu", "10", "10", "graded", "10"],
        ["one", "Étudiant, 002", "008", "b@example.edu", "10", "10", "graded", "10"],
        ["two", "Student 003", "", "c@example.edu", "6", "10", "graded", "6"],
        ["wrong", "", "", "", "0", "10", "unreadable", "0"],
    ]
    assert "holds no files" in rows[0]["note"] and "was not submitted" in rows[-1]["note"]
    canvas = room.rows("canvas.csv")
    assert ",".join(canvas[0]) == "Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (42)"
    assert {row["Student"]: row["Homework 1 (42)"] for row in canvas} == {
        "Points Possible": "10",
        "'=1+1": "10",
        "Étudiant, 002": "10",
        "Student 003": "6",
        "wrong": "0",
    }
    feedback = (room.out / "two/feedback.txt").read_text()
    assert "Score: 6 of 10" in feedback and "not shown: 0 of 4" in feedback
    assert "secret" not in feedback and "secret" in (room.out / "two/results.json").read_text()


def test_dates_and_seeds_follow_the_settings(room):
    room.submit("submission_metadata.yml", GROUPS)
    room.submit("one/doubling.py", room.SQUARES)
    room.submit("two/doubling.py", room.SQUARES)
    with room.settings.open("a") as settings:
        settings.write("[late]\npercent_per_day = 25\n[cases]\nper_student = true\n")
    assert "give the due date with --due" in room.run()
    secrets = {
        (room.out / name / "results.json").read_text().split("The secret ")[1].split()[0]
        for name in ("one", "two")
    }
    assert len(secrets) == 2
    assert "needs a time and its zone" in room.run("--due", "2030-01-01T00:00", status=2)
    assert "2 from the cache" in room.run("--due", "2030-01-01T00:00Z")
    assert (room.scores()["one"][0], room.scores()["two"][0]) == ("3", "6")
    assert {row["cause"] for row in room.rows("changes.csv")} == {"lateness"}


def test_a_regrade_does_only_what_changed_and_says_who_moved(pair):
    pair.run()
    pair.handout.write_text("# Reworded\n")
    said = pair.run()
    assert "2 from the cache" in said and "No score has moved" in said
    edit(pair.suite, "weight(4)", "weight(9)")
    said = pair.run()
    assert "cache" not in said and "+5  one: 10 to 15" in said
    assert [list(row.values())[4:] for row in pair.rows("changes.csv")] == [
        ["10", "15", "5", "Q1", "grader"]
    ]
    pair.submit("one.py", pair.SQUARES + "# Again\n")
    assert "1 from the cache" in pair.run()
    assert [(r["change"], r["cause"]) for r in pair.rows("changes.csv")] == [("-9", "submission")]
    for path in pair.out.glob(".branchmark/cache/*"):
        path.write_text("{")
    assert "cache" not in pair.run()


@pytest.mark.slow
def test_a_grader_fault_is_flagged_and_replaces_no_score(pair):
    pair.run()
    before = (pair.out / "two/results.json").read_bytes()
    pair.submit("new.py", pair.RIGHT)
    edit(pair.suite, "n = grader", "n = 1 / 0 + grader")
    for _ in range(2):
        said = pair.run(status=3)
        assert "3 grader faults" in said and "cache" not in said
    assert pair.scores() == {
        "new": ("", "grader fault"),
        "one": ("10", "grader fault"),
        "two": ("6", "grader fault"),
    }
    assert (pair.out / "two/results.json").read_bytes() == before
    assert "ZeroDivisionError" in (pair.out / "new/fault.txt").read_text()
    assert "new" not in (pair.out / "canvas.csv").read_text(encoding="utf-8")
    edit(pair.suite, "1 / 0 + ", "")
    pair.run()
    assert pair.scores()["new"] == ("10", "graded") and not list(pair.out.glob("*/fault.txt"))


@pytest.mark.exhaustive
def test_an_interrupted_run_resumes(room):
    for number in range(5):
        room.submit(f"{number}.py", f"import time; time.sleep(0.3)\n{room.RIGHT}# {number}\n")
    start = "import signal, sys; signal.signal(2, signal.default_int_handler)"
    program = f"{start}; from branchmark.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", program, *room.arguments()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as batch:
        wait_until((room.out / "0/feedback.txt").exists)
        batch.send_signal(signal.SIGINT)
        assert "run this again to resume" in batch.communicate()[0]
    assert batch.returncode == 130 and not (room.out / "grades.csv").exists()
    assert "from the cache" in room.run()
    assert list(room.scores().values()) == [("10", "graded")] * 5


def test_a_host_that_cannot_protect_files_needs_the_flag(pair, monkeypatch):
    monkeypatch.setenv("BRANCHMARK_LAYERS", "none")
    assert "add --unprotected" in pair.run(status=2)
    assert not list(pair.out.glob("*/results.json"))
    assert "a submission that tries hard enough" in pair.run("--unprotected")


def test_wrong_places_are_refused_and_results_may_lie_in_the_export(pair):
    pair.out = pair.export
    assert "a folder of its own" in pair.run(status=2)
    pair.out = pair.export / "graded"
    pair.run()
    assert "2 submissions in a" in pair.run()
    edit(pair.out / ".branchmark/marks.json", "doubling", "other")
    assert "holds the grades of 'other'" in pair.run(status=2)


def test_text_stays_text_in_a_spreadsheet(tmp_path):
    write_csv(tmp_path / "a.csv", ["a"], [["\t=A1", "-1", -1.0, None, "@x\n\x1b", "a\u200cb"]])
    expected = "\ufeffa\r\n'=A1,'-1,-1,,'@x \\x1b,a\u200cb\r\n"
    assert (tmp_path / "a.csv").read_bytes() == expected.encode()

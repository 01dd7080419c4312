"""From the deadline to the gradebook."""

import csv
import json
import shutil
import subprocess
import sys
import tarfile

import pytest
from benchmarks.local_cluster import wait_until
from support import ROOT, edit

from branchmark.batch.attention import remarks_on
from branchmark.cli import main
from branchmark.results import Results, TestResult

DUE = "2030-01-31T23:59-05:00"
ON_TIME, TWO_DAYS_LATE = "2030-01-31 12:00:00.0 Z", "2030-02-02 12:00:00.0 Z"
RELEASED_COLUMNS = [
    "submission",
    "name",
    "sid",
    "email",
    "score",
    "max_score",
    "status",
    "Q1 Double",
    "late_penalty",
    "submitted",
    "late",
    "gradescope_score",
    "note",
]


def send(room, numbers, code, time=ON_TIME, score=""):
    """Adds one submission, from these students, to a Gradescope export."""
    id = f"submission_{numbers[0]}"
    room.submit(f"{id}/doubling.py", code)
    people = [
        f"  - :name: Student {n:03}\n    :sid: '{n:06}'\n    :email: s{n}@example.edu\n"
        for n in numbers
    ]
    with (room.export / "submission_metadata.yml").open("a") as metadata:
        metadata.write(f"{id}:\n  :submitters:\n{''.join(people)}")
        metadata.write(f"  :created_at: {time}\n  :score: {score}\n")


def sheet(room, name, text):
    (room.course.parent / name).write_text(text, encoding="utf-8-sig")
    return f"--{name.removesuffix('.csv')}={room.course.parent / name}"


def roster(room, size):
    """As Canvas writes it, and after Excel has dropped the zeros."""
    rows = [f'"{n:03}, Student",{9000 + n},{n},s{n},AI\n' for n in range(1, size + 1)]
    return sheet(
        room, "roster.csv", f"Student,ID,SIS User ID,SIS Login ID,Section\n{''.join(rows)}"
    )


def by_sid(rows, *columns):
    return {int(row["sid"]): tuple(row[column] for column in columns) for row in rows}


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def gradebook(room, *arguments):
    path = room.course.parent / "term.csv"
    assert main(["gradebook", *map(str, arguments), "--out", str(path)]) == 0
    texts = (each.read_text("utf-8-sig") for each in (path, path.with_name("term-canvas.csv")))
    return [list(csv.DictReader(text.splitlines())) for text in texts]


@pytest.fixture
def strict(room):
    with room.settings.open("a") as settings:
        settings.write("[late]\npercent_per_day = 10\n")
    return room


@pytest.mark.exhaustive
def test_a_class_of_300_goes_through_two_assignments_to_one_gradebook(strict):
    room, root = strict, strict.course.parent
    shutil.copytree(room.suite.parent, room.suite.parent.with_name("again"))
    shutil.copy(room.course / "reference/doubling.py", room.course / "reference/again.py")
    edit(room.course / "assignments/again/assignment.toml", "Doubling", "Again")
    for n in range(1, 301):
        if n % 50:
            code = room.SQUARES if n % 3 == 0 else room.RIGHT
            send(room, [n], code, TWO_DAYS_LATE if n % 7 == 0 else ON_TIME)
    first = {n: (6 if n % 3 == 0 else 10) * (0.8 if n % 7 == 0 else 1) for n in range(1, 301)}
    first |= dict.fromkeys(range(50, 301, 50))
    extensions = "Student;Due;Score;Q1;Reason\n7;03.02.2030;;;Ill\n14;01.02.2030 23:59;;;Travel\n"
    room.run(roster(room, 300), sheet(room, "adjustments.csv", extensions), "--due", DUE)
    regrade = "s21@example.edu;;;7,5;Right but for one sign\n100;;9;;Sent by email\n"
    assert "4.8 to 6" in room.run(sheet(room, "adjustments.csv", extensions + regrade))
    first |= {7: 10, 14: 9, 21: 6, 100: 9}
    assert [(row["sid"], row["cause"]) for row in room.rows("changes.csv")] == [
        ("000021", "adjustment")
    ]
    rows = room.rows()
    assert list(rows[0]) == [*RELEASED_COLUMNS, "computed_score", "adjustment", "reason"]
    grades = by_sid(
        rows, "status", "score", "computed_score", "Q1 Double", "late_penalty", "reason"
    )
    assert [grades[n] for n in (1, 7, 14, 21, 50, 100)] == [
        ("graded", "10", "10", "10", "", ""),
        ("graded", "10", "8", "10", "", "Ill"),
        ("graded", "9", "8", "10", "0.1", "Travel"),
        ("graded", "6", "4.8", "7.5", "0.2", "Right but for one sign"),
        ("missing", "", "", "", "", ""),
        ("missing", "9", "", "", "", "Sent by email"),
    ]
    feedback = {n: (room.out / f"submission_{n}/feedback.txt").read_text() for n in (7, 14, 21)}
    assert "Score: 10 of 10" in feedback[7] and "Reason: Ill" in feedback[7]
    assert "late" not in feedback[7] and "1 day late" in feedback[14]
    assert "2 days late" in feedback[21] and "adjusted to 7.5" in feedback[21]
    assert "Sent by email" in (room.out / "no-submission/feedback-000100.txt").read_text()

    # The second assignment comes from Canvas, which gives only its own IDs.
    (root / "canvas").mkdir()
    second = {n: None if n % 60 == 0 else 10 if n % 2 else 6 for n in range(1, 301)}
    for n, score in second.items():
        if score:
            path = root / f"canvas/{n:03}student_{9000 + n}_{70000 + n}_again-1.py"
            path.write_text(room.RIGHT if score == 10 else room.SQUARES)
    again = ["batch", "again", f"{root}/canvas", f"--out={root}/again", f"--course={room.course}"]
    again += ["--jobs=1", "--no-similarity"]
    assert main([*again, roster(room, 300)]) == 0
    term, canvas = gradebook(room, room.out, root / "again")

    def shown(score):
        return "" if score is None else f"{score:g}"

    assert len(term) == 300 and by_sid(term, "sid", "Doubling", "Again", "total") == {
        n: (f"{n:06}", shown(first[n]), shown(second[n]), shown((first[n] or 0) + (second[n] or 0)))
        for n in range(1, 301)
    }
    assert by_sid(term, "note")[300] == ("Missing: Doubling and Again.",)
    assert list(canvas[0].values()) == ["Points Possible", "", "", "", "", "10", "10"]
    assert list(canvas[21].values()) == ["021, Student", "9021", "000021", "s21", "", "6", "10"]
    assert len(canvas) == 300

    # The first rerun empties the list of changes, which is all that it may do.
    before = files_of(root)
    for name in ("roster.csv", "adjustments.csv"):
        del before[root / name]
        (root / name).unlink()
    said = room.run()
    assert "(294 from the cache)" in said and "No score has moved" in said and main(again) == 0
    gradebook(room, room.out, root / "again")
    after = files_of(root)
    assert {path.name for path in after if after[path] != before.get(path)} == {
        "changes.csv",
        "report.html",
    }
    room.run()
    assert files_of(root) == after


def test_a_group_shares_an_extension_but_not_a_score_or_a_reason(strict):
    room = strict
    send(room, [1, 2, 3], room.SQUARES, TWO_DAYS_LATE)
    send(room, [4, 5], room.SQUARES)
    room.run("--due", DUE)
    rows = "1,2030-02-05,,In hospital\n2,,3,Did a third\nsubmission_4,,8,Regrade\n"
    room.run("--due", DUE, sheet(room, "adjustments.csv", f"student,due,score,reason\n{rows}"))
    moves = {1: ("4.8", "6"), 2: ("4.8", "3"), 3: ("4.8", "6"), 4: ("6", "8"), 5: ("6", "8")}
    assert by_sid(room.rows(), "computed_score", "score") == moves
    assert by_sid(room.rows("changes.csv"), "before", "after") == moves
    feedback = {path.name: path.read_text() for path in room.out.glob("submission_1/feedback*")}
    assert [name for name in feedback if "hospital" in feedback[name]] == ["feedback-000001.txt"]
    assert "Score: 3 of" in feedback["feedback-000002.txt"]
    assert "Score: 6 of" in feedback["feedback.txt"] and "third" not in feedback["feedback.txt"]
    assert "No score has moved" in room.run()
    room.run("--forget", "adjustments")
    assert by_sid(room.rows("changes.csv"), "after", "before") == moves
    assert list(room.rows()[0]) == RELEASED_COLUMNS and not list(room.out.glob("*/feedback-*"))
    assert "Adjusted" not in (room.out / "submission_4/feedback.txt").read_text()


def test_a_wrong_sheet_stops_the_run_before_anything_is_written(room):
    send(room, [1], room.RIGHT)
    wrong = sheet(room, "adjustments.csv", "student,score\n1,11\n")
    assert "adjustments.csv, row 2: score '11' is more than" in room.run(wrong, status=2)
    assert not room.out.exists()
    room.run(sheet(room, "adjustments.csv", "student,score\n1,9\n"))
    before = files_of(room.out)
    room.run(sheet(room, "adjustments.csv", "student,score\n2,9\n"), status=2)
    assert files_of(room.out) == before
    assert "has changed since it was kept" in room.run()
    assert room.scores() == {"submission_1": ("9", "graded")}


def test_an_adjustment_holds_while_the_grader_fails(room):
    send(room, [1], room.SQUARES)
    room.run()
    send(room, [2], room.RIGHT)
    send(room, [3], room.RIGHT)
    edit(room.suite, "n = grader", "n = 1 / 0 + grader")
    room.run(sheet(room, "adjustments.csv", "student,Q1,reason\n1,8,Read\n2,9,Read\n"), status=3)
    assert by_sid(room.rows(), "computed_score", "score") == {
        1: ("6", "8"),
        2: ("", "9"),
        3: ("", ""),
    }
    assert "No score has moved" in room.run(status=3)
    term, canvas = gradebook(room, room.out, "--zero-missing")
    assert by_sid(term, "Doubling", "total")[3] == ("", "") and len(canvas) == 3


def test_a_roster_changes_nobodys_cases(room):
    with room.settings.open("a") as settings:
        settings.write("[cases]\nper_student = true\n")
    room.submit("zoe.py", room.RIGHT)
    room.run()
    assert "1 from the cache" in room.run(sheet(room, "roster.csv", "email\nzoe@example.edu\n"))
    assert room.rows()[0]["email"] == "zoe@example.edu"


def test_what_needs_attention(room):
    room.settings.write_text(f"{room.settings.read_text()}[limits]\ncall_seconds = 0.1\n")
    send(room, [1], room.RIGHT, score=10)
    send(room, [2], room.RIGHT, score=4)
    send(room, [3], "def double(:\n", score=0)
    send(room, [4], "def double(n):\n    while True: pass\n")
    send(room, [5], "def double(n):\n    return bytearray(10**10)\n")
    send(room, [9, 1], room.RIGHT)
    send(room, [8], "import numbskull\ndef double(n):\n    return numbskull.twice(n)\n")
    said = room.run(roster(room, 8))
    attention = (room.out / "report.html").read_text().split('id="attention"')[1]
    kinds = attention.split("</section>")[0].split("<summary><b>")[1:]
    named = {
        kind.split("</b>")[0]: [n for n in range(1, 9) if f"{n:03}, Student" in kind]
        for kind in kinds
    }
    assert named == {
        "Not matched to the roster": [1],
        "In more than one submission": [1],
        "Did not load, or only in part": [3, 8],
        "Ran out of time": [4],
        "Ran out of memory": [5],
        "Differs from Gradescope&#39;s score": [2],
        "Missing": [6, 7],
    }
    assert "(000009, s9@example.edu) matches nobody" in said
    assert "10 here. Gradescope has 4." in said
    assert by_sid(room.rows(), "note")[5] == ("double ran out of memory.",)
    assert [row["ID"] for row in room.rows("canvas.csv")] == ["", *(f"900{n}" for n in "123458")]


@pytest.mark.parametrize(
    "faults, notes",
    [
        (["memory", "given_up"], ["f ran out of memory."]),
        ([None, "given_up:`f` ran out of memory on earlier cases"], ["f ran out of memory."]),
        (["recursion", "given_up"], []),
        (["not_run"], ["f ran out of time."]),
        (["slow", "memory"], ["f ran out of time.", "f ran out of memory."]),
    ],
)
def test_a_test_that_was_not_run_is_put_down_to_what_stopped_it(faults, notes):
    parts = [(fault or "").partition(":") for fault in faults]
    tests = [TestResult("1", "", 1, "", ["f"], fault=f or None, output=o) for f, _, o in parts]
    assert list(remarks_on(Results("a", tests)).values()) == notes


def test_a_gradebook_joins_sections_and_does_not_guess(room, capsys):
    names = sheet(room, "roster.csv", "name,sid\nAl Poe,1\nRay Roe,2\nRay Roe,3\nBo Doe,4\nCy,5\n")
    sections = [
        {"1": room.RIGHT, "Al Poe x": room.RIGHT, "ray_roe": room.RIGHT},
        {"4": room.SQUARES},
    ]
    sections.append({"1": room.SQUARES, "5.0": room.RIGHT})
    for number, files in enumerate(sections):
        room.export, room.out = (room.course.with_name(f"{n}{number}") for n in ("in", "out"))
        for name, code in files.items():
            room.submit(f"{name}.py", code)
        room.run(names)
    folders = [room.course.with_name(f"out{number}") for number in range(3)]
    edit(folders[0] / "grades.csv", "10", "9")
    term, canvas = gradebook(room, *folders[:2], folders[0], "--zero-missing")
    assert [(row["name"], row["Doubling"], row["note"][:11]) for row in term] == [
        ("Al Poe", "10", ""),
        ("Al Poe x", "10", "Not matched"),
        ("Bo Doe", "6", ""),
        ("Cy", "0", "Missing: Do"),
        ("Ray Roe", "0", "Missing: Do"),
        ("Ray Roe", "0", "Missing: Do"),
        ("ray_roe", "10", "Not matched"),
    ]
    assert [row["SIS User ID"] for row in canvas] == ["", "1", "4", "5", "2", "3"]
    assert "grades.csv was edited" in capsys.readouterr().out
    term, _ = gradebook(room, folders[0], folders[2])
    row = next(row for row in term if row["sid"] == "1")
    assert [row[f"Doubling: {folders[n]}"] for n in (0, 2)] == ["10", "6"]
    for arguments, message in [
        ([room.export, "--out", room.out / "term.csv"], "is not the --out folder"),
        ([room.out, "--out", room.out / "grades.csv"], "would overwrite"),
        ([room.out, "--out", room.out], "needs a file"),
    ]:
        assert main(["gradebook", *map(str, arguments)]) == 2
        assert message in capsys.readouterr().err


def test_two_submissions_without_times_are_not_chosen_between(room):
    room.submit("123.py", room.RIGHT)
    room.submit("zoe@example.edu.py", room.SQUARES)
    said = room.run(sheet(room, "roster.csv", "sid,email\n123,zoe@example.edu\n"))
    assert "In more than one submission (2)" in said and len(room.rows("canvas.csv")) == 1
    assert gradebook(room, room.out)[0][0]["note"] == "Two submissions, so no total: Doubling."


def test_a_gradebook_reads_a_folder_that_has_only_its_sheets(room):
    room.submit("doe_105_9005_doubling.py", room.SQUARES)
    room.run("--canvas-column", "Homework 1 (42)")
    expected = gradebook(room, room.out)
    assert list(expected[1][1].items())[1::4] == [("ID", "105"), ("Homework 1 (42)", "6")]
    (room.out / ".branchmark/scores.json").unlink()
    assert gradebook(room, room.out) == expected


def test_a_gradebook_reads_the_folder_of_a_release(room):
    with tarfile.open(ROOT / "tests/release/86265f1.tar.xz") as archive:
        for name in ("grades.csv", "canvas.csv", ".branchmark/marks.json"):
            (room.out / name).parent.mkdir(parents=True, exist_ok=True)
            (room.out / name).write_bytes(archive.extractfile(f"batch/{name}").read())
    scores = {row["name"]: row["Adversarial search"] for row in gradebook(room, room.out)[0]}
    assert scores == {"negamax": "100", "no_deep_cutoffs": "82", "stub": "0"}


@pytest.mark.parametrize("platform", ["Canvas", "Gradescope"])
def test_right_code_gets_full_marks_however_it_was_wrapped(room, platform):
    uuid = "3f2b8c1e-9d4a-4b7e-8a21-123456789012"
    cell = {"cell_type": "code", "metadata": {}, "outputs": [], "source": [room.RIGHT]}
    notebook = json.dumps({"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": [cell]})
    places = ["team_7_105_9005_", "garci\u0301a_106_9006_", "doe_107_9007_"]
    if platform == "Gradescope":
        places = ["a/", "b/", "c/"]
        room.submit("submission_metadata.yml", "a: {}\nb: {}\nc: {}\n")
    room.submit(f"{places[0]}doubling-{uuid}.py", room.RIGHT)
    room.submit(f"{places[1]}doubling-2.ipynb", notebook)
    room.submit(f"{places[2]}work-1.tar.gz", "")
    with tarfile.open(room.export / f"{places[2]}work-1.tar.gz", "w:gz") as archive:
        archive.add(room.course / "reference/doubling.py", "work/doubling.py")
    room.run()
    assert list(room.scores().values()) == [("10", "graded")] * 3
    if platform == "Canvas":
        assert {row["ID"] for row in room.rows("canvas.csv")} == {"", "105", "106", "107"}


def test_a_second_run_into_one_folder_is_refused_until_the_first_has_gone(room):
    room.submit("one.py", room.RIGHT)
    hold = (
        "import pathlib, sys; from branchmark.batch.locking import only_run_in\n"
        "with only_run_in(pathlib.Path(sys.argv[1])): open(sys.argv[2], 'w'); input()"
    )
    command = [sys.executable, "-c", hold, room.out, room.course / "held"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as first:
        wait_until((room.course / "held").exists)
        assert "another run is writing to" in room.run(status=2)
        assert not list(room.out.glob("[!.]*"))
        first.kill()
    room.run()

"""Rosters and adjustments, as Excel saves them."""

import csv
import io
from datetime import datetime

import pytest

from branchmark.batch.adjustments import Adjustment, read_adjustments
from branchmark.batch.due_times import DueTimes, class_due_time
from branchmark.batch.entries import Entry, Person
from branchmark.batch.roster import read_roster, take_attendance
from branchmark.batch.spreadsheets import SheetText, load_sheet
from branchmark.errors import UsageError
from branchmark.results import TestResult

DUE = class_due_time("2030-01-31T23:59-05:00")
ZOE = Person("Zoë Doe", "00123", "zoe@example.edu")
RAY = Person("Ray Roe", "00456", "ray@example.edu")
PAT = Person("Pat Poe", "00789", "pat@example.edu")
ROSTER = [["Name", "SID", "Email"], *([p.name, p.sid, p.email] for p in (ZOE, RAY, PAT))]
ADJUSTMENTS = [
    ["student", "due", "score", "Q1", "reason"],
    ["00123", "2030-02-14 23:59", "", "", "Was ill; has a note, from Dr Müller"],
    ["ray@example.edu", "", "", "2.25", "Regrade"],
    ["00789", "", "7.5", "", "Oral exam"],
]


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def each_cell(change):
    return lambda rows: [list(map(change, row)) for row in rows]


def with_decimal_commas(cell):
    return cell.replace(".", ",") if cell[:1].isdigit() else cell


SAVED = {
    "clean": lambda rows: as_csv(rows).encode(),
    "byte order mark": lambda rows: as_csv(rows).encode("utf-8-sig"),
    "windows": lambda rows: as_csv(rows).encode("cp1252"),
    "unicode text": lambda rows: as_csv(rows, "\t").encode("utf-16"),
    "semicolons": lambda rows: as_csv(each_cell(with_decimal_commas)(rows), ";").encode(),
    "quoted decimal commas": lambda rows: as_csv(each_cell(with_decimal_commas)(rows)).encode(),
    "sep line": lambda rows: f"sep=;\r\n{as_csv(rows, ';')}".encode(),
    "capitals": lambda rows: as_csv([[f" {h.upper()} " for h in rows[0]], *rows[1:]]).encode(),
    "empty rows": lambda rows: as_csv([[], *rows[:2], [""] * 3, [], *rows[2:], [" "]]).encode(),
    "title": lambda rows: as_csv([["AI; spring,\n2030"], ["Name", "CS 1"], [], *rows]).encode(),
    "ruled off": lambda rows: as_csv([*rows, ["-----", "===="]]).encode(),
    "total": lambda rows: as_csv([*rows, ["Total", "", "9.75"]]).encode(),
    "lost zeros": lambda rows: as_csv(each_cell(lambda c: c.removeprefix("00"))(rows)).encode(),
    "kept as text": lambda rows: as_csv(rows).replace("00123", "'00123").encode(),
    "other order": lambda rows: as_csv([[*reversed(row), ""] for row in rows]).encode(),
}


@pytest.fixture(autouse=True)
def points(monkeypatch):
    """Reading the suites would take most of these tests' time."""
    tests = [TestResult(f"{n}.1", "", 5, "visible", []) for n in (1, 2)]
    monkeypatch.setattr("branchmark.suite.scoring.list_tests", lambda *_: tests)


@pytest.fixture
def adjust(adversarial):
    def read(text, people=(ZOE, RAY), missing=(PAT,), due=DUE):
        entries = [Entry(f"submission_{n}", [person], None) for n, person in enumerate(people)]
        return read_adjustments(SheetText("a.csv", text), adversarial, due, entries, list(missing))

    return read


def by_person(read):
    return {sender.person: adjustment for sender, adjustment in read.by_sender.items()}


def attend(text, *people):
    entries = [Entry(f"s{n}", [person], None) for n, person in enumerate(people)]
    return take_attendance(read_roster(SheetText("r.csv", text)), entries), entries


@pytest.fixture(params=SAVED)
def saved(request, tmp_path):
    def save(rows):
        (tmp_path / "sheet.csv").write_bytes(SAVED[request.param](rows))
        return load_sheet(tmp_path / "sheet.csv").text

    return save


def test_a_roster_however_it_was_saved(saved):
    attendance, entries = attend(saved(ROSTER), ZOE, Person("R. Roe", "00456"))
    assert [entry.people for entry in entries] == [[ZOE], [RAY]]
    assert attendance.missing == [(PAT, [])]


def test_adjustments_however_they_were_saved(saved, adjust):
    assert by_person(adjust(saved(ADJUSTMENTS))) == {
        ZOE: Adjustment(class_due_time("2030-02-15T04:59Z"), reasons=[ADJUSTMENTS[1][-1]]),
        RAY: Adjustment(questions={"1": 2.25}, reasons=["Regrade"]),
        PAT: Adjustment(score=7.5, reasons=["Oral exam"]),
    }


@pytest.mark.parametrize(
    "text, student",
    [
        (
            "First Name,Last Name,SID,Email,Role,Section\nZoë,Doe,00123,zoe@example.edu,Student,1\n"
            "Zoë,Doe,00123,zoe@example.edu,Student,2\nAn,Instructor,,i@example.edu,Instructor,\n"
            "A,Helper,9,ta@example.edu,TA,\n",
            ZOE,
        ),
        (
            "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Current Score\n"
            ",,,,,Manual Posting,\n    Points Possible,,,,,10.00,(read only)\n"
            '"Doe, Zoë",105,00123,zdoe,AI,9,90\n"Student, Test",999,,0f3a9c,AI,,\n',
            Person("Doe, Zoë", "00123", "", "105", "zdoe"),
        ),
        ('Student,ID,Section\n"Doe, Zoë",105,AI\n', Person("Doe, Zoë", canvas_id="105")),
        (
            'Name,"Student\nID",E-mail\nZoë Doe,123.0,zoe@example.edu\n',
            Person(ZOE.name, "123", ZOE.email),
        ),
        ("Name\nDoe, Zoë\n", Person("Doe, Zoë")),
        ("student\nzoe@example.edu\n", Person(email=ZOE.email)),
        ("id,name\n00123,Zoë Doe\n", Person(ZOE.name, "00123")),
    ],
)
def test_each_kind_of_roster(text, student):
    assert [each.person for each in read_roster(SheetText("r.csv", text))] == [student]


@pytest.mark.parametrize(
    "text, message",
    [
        ("", "r.csv is empty"),
        ("Zoë Doe,00123\n", "has no header row: it needs a column called Name"),
        ("Name,SID\n", "lists no students"),
        ("Class list\n\nName,SID\nZoë,1.23457E+11\n", "row 4: the ID 1.23457E.11 has lost digits"),
        ("Name,SID\nDoe, Zoë,123\n", "row 2: it has more cells than the header"),
        ('Name,SID\nRay,1\n"Zoë,2\nPat,3\n', "row 3: a cell starts with a quotation mark"),
        ("Name,Email\nZoë,123\n", "row 2: '123' is not an email"),
    ],
)
def test_an_unusable_roster_names_its_row_and_cause(text, message):
    with pytest.raises(UsageError, match=message):
        read_roster(SheetText("r.csv", text))


CLASS = """Name,SID,Email
Zoë Doe,00123,zoe@example.edu
Ray Roe,00456,ray@example.edu
Ray Roe,0456,roe@example.edu
"""


@pytest.mark.parametrize(
    "sender, outcome",
    [
        (Person("Z", "", "ZOE@example.edu"), "00123"),
        (Person("Zoë Doe", "123", "private@example.com"), "00123"),
        (Person("doezoë", canvas_id="105"), "00123"),
        (Person("zoe"), "00123"),
        (Person("123"), "00123"),
        (Person("Ray Roe", "0456"), "0456"),
        (Person("Ray Roe", "456", "ray@example.edu"), "00456"),
        (Person("Ray Roe", "456"), "2 people"),
        (Person("roeray", canvas_id="106"), "2 people"),
        (Person("Zoë Doe", "00123", "ray@example.edu"), "2 people"),
        (Person("Zoë Doe", "999", "other@example.edu"), "nobody"),
        (Person("Pat Poe", "00123", "pat@example.edu"), "nobody"),
        (Person("Zoë"), "nobody"),
        (Person(), "nobody"),
    ],
)
def test_a_sender_is_matched_or_listed_but_never_guessed(sender, outcome):
    attendance, (entry,) = attend(CLASS, sender)
    if outcome.isdigit():
        assert entry.people[0].sid == outcome and len(attendance.missing) == 2
    else:
        assert entry.people == entry.unmatched == [sender] and outcome in entry.notes[0]
        doubts = [possibly for _, possibly in attendance.missing]
        assert len(doubts) == 3 and doubts.count(["s0"]) == 2 * (outcome != "nobody")


def test_a_login_matches_an_email_only_where_the_roster_has_no_email():
    sender = Person("Zo", email="zoe@example.com")
    assert attend("Student,ID,SIS Login ID\nZoë Doe,105,zoe\n", sender)[0].missing == []
    assert attend(CLASS, sender)[1][0].unmatched == [sender]


def test_two_senders_of_one_name_are_not_both_taken_for_the_student():
    _, entries = attend(CLASS, *(Person("doezoë", canvas_id=id) for id in "12"))
    assert all("not the only sender who could be Zoë Doe (row 2)" in e.notes[0] for e in entries)


@pytest.mark.parametrize(
    "text, meant",
    [
        *(
            (text, "2030-02-14T23:59-05:00")
            for text in [
                "2030-02-14 23:59",
                "2030-02-14T23:59:00",
                "2030/02/14 23:59",
                "14/02/2030 23:59",
                "2/14/2030 11:59 PM",
                "2/14/30 23:59",
                "14.02.2030 23:59",
                "14.2.30 23:59",
                "14-Feb-30 23:59",
                "14 Feb 2030 23:59",
                "Thursday, February 14th, 2030 at 11:59pm",
                "Feb 14, 11:59 p.m.",
                "47528.99931",
                "47528,9993055556",
                "2030-02-15T04:59:00.000Z",
                "2030-02-14 23:59:00 -0500",
                "2030-02-15 05:59 UTC+1",
                "2030-02-14 20:59 America/Los_Angeles",
            ]
        ),
        *((day, "2030-02-14T23:59:59-05:00") for day in ("2030-02-14", "14-Feb", "47528")),
        ("02.03.2030 12:05 am", "2030-03-02T00:05-05:00"),
        ("2/2/2030 5pm", "2030-02-02T17:00-05:00"),
        ("31 Dec 12:00", "2029-12-31T12:00-05:00"),
    ],
)
def test_the_spellings_of_a_due_time(text, meant):
    assert DueTimes([text], DUE).read(text) == datetime.fromisoformat(meant)


def test_the_column_shows_whether_the_day_is_first():
    for other, month in (("14/02/2030 9:00", 3), ("02/14/2030", 2)):
        assert DueTimes([other], DUE).read("02/03/2030").month == month
    with pytest.raises(ValueError, match="could be"):
        DueTimes(["14/02/2030", "02/14/2030"], DUE).read("02/03/2030")


def test_an_extension_follows_the_clocks_of_the_place_that_is_due():
    due = class_due_time("2030-11-01 23:59 America/New_York")
    assert due == class_due_time("2030-11-01T23:59-04:00")
    extension = DueTimes([], due).read("2030-11-05 23:59")
    assert extension == class_due_time("2030-11-05T23:59-05:00")


@pytest.mark.parametrize(
    "rows, message",
    [
        ("123,02/03/2030,,,", "row 2: the due time '02/03/2030' could be 2 March or 3 February"),
        ("123,2030-02-30,,,", "row 2: .* is not a date"),
        ("123,3 days,,,", "row 2: .* is not a date"),
        ("123,2030-02-14 25:00,,,", "row 2: .* no such time"),
        ("123,2030-02-14 23:59 CST,,,", "row 2: .* zone that we cannot place"),
        ("123,2003-02-14,,,", "row 2: .* over a year from"),
        ("123,,11,,", "row 2: score '11' is more than full marks; .* from 0 to 10"),
        ("123,,,6,", "row 2: Q1 '6' is more than full marks; .* from 0 to 5"),
        ("123,,+2,,", "row 2: score '.2' is a change"),
        ("123,,-2,,", "row 2: score '-2' is a change"),
        ("123,,#N/A,,", "row 2: score '#N/A' is not a number"),
        ("123,,nan,,", "row 2: score 'nan' is not a number"),
        ("123,,7,5,,Regrade", "row 2: it has more cells"),
        ("\n999,,7,,", "row 3: '999' is nobody's ID or email"),
        (",,7,,", "row 2: it names no student"),
        ("123,,7,,\nzoe@example.edu,,8,,", "row 3: row 2 gives Zoë Doe another score"),
    ],
)
def test_a_wrong_adjustment_names_its_row_and_cause(adjust, rows, message):
    with pytest.raises(UsageError, match=f"a.csv, {message}"):
        adjust(f"student,due,score,Q1,reason\n{rows}\n")


@pytest.mark.parametrize(
    "text, message",
    [
        ("student,Q3\n123,1", "row 2: adversarial has no question Q3; it has Q1 and Q2"),
        ("student,Q1.2\n123,1", "row 2: adversarial has no question Q1.2"),
        ("student,due,scroe\n123,,1", "row 1: there is no column 'scroe'; did you mean 'score'"),
        ("student,points\n123,1", "row 1: the header has no column called due, score"),
        ("student,score,Score\n123,1,2", "row 2: two columns stand for 'Score'"),
    ],
)
def test_a_wrong_column_is_not_passed_over(adjust, text, message):
    with pytest.raises(UsageError, match=message):
        adjust(text)


def test_an_id_without_its_zeros_is_not_guessed_between_two(adjust):
    twins = [ZOE, Person("Other", "123")]
    with pytest.raises(UsageError, match="'123' could be Zoë Doe .00123, .* or Other .123."):
        adjust("student,score\n123,1", twins)
    assert list(by_person(adjust("student,score\n00123,1", twins))) == [ZOE]


def test_namesakes_without_ids_are_told_apart_by_their_submissions(adjust):
    namesakes = [Person("Al Roe")] * 2
    with pytest.raises(UsageError, match="could be Al Roe or Al Roe"):
        adjust("student,score\nAl Roe,1", namesakes)
    read = adjust("student,score\nsubmission_1,1", namesakes)
    assert [sender.submission for sender in read.by_sender] == ["submission_1"]


def test_a_students_rows_add_up_and_oddities_are_noted(adjust):
    read = adjust(
        "Student;Due;Q2 Alpha-beta;Reason;TA\n123;2030-01-30;;Swap;\nZOE@example.edu;;0;;Kim\n"
        "456;;;Asked;\n789;;;;\n"
    )
    due = class_due_time("2030-01-30T23:59:59-05:00")
    assert by_person(read) == {ZOE: Adjustment(due, None, {"2": 0}, ["Swap"])}
    assert read.notes == [
        "a.csv, row 2: due before the class, at 2030-01-31 23:59 UTC-05:00.",
        "Due times without a zone are read in UTC-05:00, as --due is.",
        "a.csv, row 4: there is a reason, but no due time or score.",
        "a.csv, row 3: there is no reason to give the student.",
        "a.csv: not used: TA.",
    ]
    assert "changes no score" in adjust("student,due\n123,2030-02-14", due=None).notes[0]


def test_a_workbook_is_refused_with_what_to_do(tmp_path):
    with pytest.raises(UsageError, match="save its sheet as CSV"):
        load_sheet(tmp_path / "roster.XLSX")

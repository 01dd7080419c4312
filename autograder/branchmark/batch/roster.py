"""Who is in the class: Gradescope's roster, Canvas's gradebook, or a plain sheet."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from branchmark.batch.entries import Entry, Person
from branchmark.batch.people import Directory, Match, id_key, merged
from branchmark.batch.spreadsheets import Row, SheetText, by_heading, read_sheet, squashed
from branchmark.errors import UsageError
from searchlab.text import count, listing

WHO = {
    "student": "student",
    "name": "name, full name, student name",
    "sid": "sid, student id, sis user id, sis id, student number, student no, id number, uid",
    "id": "id",
    "email": "email, email address, student email, mail",
    "canvas_id": "canvas id, canvas user id",
    "login": "sis login id, login id, login, username, netid",
}
_HEADINGS = WHO | {
    "first": "first name, first, given name, forename",
    "last": "last name, last, surname, family name",
    "role": "role",
    "section": "section",
}
_HINT = "a column called Name, SID or Email"
_STAFF = re.compile(
    r"(instructor|teacher|ta|teachingassistant|reader|grader|observer|designer)(enrollment)?"
)
# Rows of Canvas's gradebook that are nobody.
_PLACEHOLDERS = ("pointspossible", "studenttest", "teststudent")


class Enrolled(NamedTuple):
    person: Person
    row: int

    def __str__(self) -> str:
        return f"{self.person.label} (row {self.row})"


@dataclass
class Attendance:
    """What a roster says of an export."""

    # Each student who sent nothing, and the submissions that could be theirs.
    missing: list[tuple[Person, list[str]]] = field(default_factory=list)
    # For the person who runs the command.
    notes: list[str] = field(default_factory=list)


def read_roster(source: SheetText) -> list[Enrolled]:
    sheet = read_sheet(source, by_heading(_HEADINGS), [*WHO, "last"], _HINT)
    header = sheet.header
    # In Canvas's gradebook, ID is Canvas's own, and the SIS columns may be withheld.
    is_canvas = "sis" in squashed(header["sid"] + header["login"]) or bool(
        header["student"] and header["section"] and not header["email"] and not header["sid"]
    )
    students: dict[tuple[str, ...], Enrolled] = {}
    for row in sheet.rows:
        person = _person(row, is_canvas)
        is_nobody = person == Person() or (
            squashed(person.name) in _PLACEHOLDERS and not person.sid
        )
        if not is_nobody and not _STAFF.fullmatch(squashed(row["role"])):
            # Someone in two sections may be listed twice. Two bare names may be two people.
            ids = id_key(person.sid), person.email.casefold(), person.canvas_id, person.login
            key = squashed(person.name), *(ids if any(ids) else [str(row.number)])
            students.setdefault(key, Enrolled(person, row.number))
    if not students:
        raise UsageError(f"{source.name} lists no students under its header in row {header.number}")
    return list(students.values())


def _person(row: Row, is_canvas: bool) -> Person:
    name = " ".join(filter(None, [row["first"], row["last"]])) or row["name"]
    sid, email, canvas_id = row.id("sid"), row.id("email"), row.id("canvas_id")
    if is_canvas:
        canvas_id = canvas_id or row.id("id")
    else:
        sid = sid or row.id("id")
    student, login = row.id("student"), row.id("login")
    if re.fullmatch(r"\S+@\S+", student):
        email = email or student
    elif re.fullmatch(r"\S*\d\S*", student) and not (sid or canvas_id):
        sid = student
    else:
        name = name or row["student"]
    if email and not re.fullmatch(r"[^\s@]+@[^\s@]+", email):
        raise row.error(f"{email!r} is not an email address")
    return Person(name, sid, email or (login if "@" in login else ""), canvas_id, login)


def take_attendance(roster: list[Enrolled], entries: list[Entry]) -> Attendance:
    """Gives each submitter their details from the roster, or lists them in `Entry.unmatched`."""
    submitters = list(dict.fromkeys(person for entry in entries for person in entry.people))
    roster = _with_zeros(roster, submitters)
    directory = Directory(each.person for each in roster)
    matches = {person: directory.find(person) for person in submitters}
    problems = _problems(matches, roster)
    present: set[int] = set()
    possibly: dict[int, list[str]] = defaultdict(list)
    for entry in entries:
        for n, person in enumerate(entry.people):
            places = matches[person].places
            if person in problems:
                entry.unmatched.append(person)
                entry.notes.append(problems[person])
                for place in places:
                    possibly[place].append(entry.id)
            else:
                entry.people[n] = merged(roster[places[0]].person, person)
                present.add(places[0])
    missing = [(each.person, possibly[n]) for n, each in enumerate(roster) if n not in present]
    by_name = sum(match.by_name and person not in problems for person, match in matches.items())
    note = f"Matched to the roster by name or login alone: {count(by_name, 'student')}."
    return Attendance(missing, [note] if by_name else [])


def _problems(matches: dict[Person, Match], roster: list[Enrolled]) -> dict[Person, str]:
    """Why each submitter who cannot be placed cannot."""
    claims = Counter(match.places[0] for match in matches.values() if len(match.places) == 1)
    problems = {}
    for person, (places, by_name) in matches.items():
        who, rows = person.described or "Its sender", [str(roster[place]) for place in places]
        if not places:
            problems[person] = f"{who} matches nobody on the roster."
        elif len(places) > 1:
            problems[person] = f"{who} matches {len(rows)} people on the roster: {listing(rows)}."
        elif by_name and claims[places[0]] > 1:
            problems[person] = f"{who} is not the only sender who could be {rows[0]}."
    return problems


def _with_zeros(roster: list[Enrolled], submitters: list[Person]) -> list[Enrolled]:
    """Where the export shows that the roster's IDs lost their zeros, all get them back."""
    sids = {person.sid for person in submitters if person.sid.isdecimal()}
    listed = {each.person.sid for each in roster}
    widths = {len(sid) for sid in sids}
    is_stripped = any(sid not in listed and id_key(sid) in listed for sid in sids)
    if len(widths) != 1 or not is_stripped or any(sid.startswith("0") for sid in listed):
        return roster
    (width,) = widths
    padded = {sid: sid.zfill(width) if sid.isdecimal() else sid for sid in listed}
    return [Enrolled(replace(person, sid=padded[person.sid]), row) for person, row in roster]

"""One student's code, and the results that Gradescope recorded for it, from a class's export."""

from __future__ import annotations

import difflib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from branchmark.batch.entries import Entry, Unreadable
from branchmark.batch.exports import open_export
from branchmark.batch.people import Directory, words_of
from branchmark.course import Assignment
from branchmark.errors import UsageError
from branchmark.results import Results
from searchlab.text import figure, listing

_MOST_NAMED = 8
_AFRESH = "so the code is graded afresh."


@dataclass
class Found:
    # A private copy of what they sent.
    given: Path
    # Seeds the cases, where each student gets their own.
    seed_name: str
    # Whose it is, and when it came.
    heading: str
    results: Results | None
    # What to know of the results, or why there are none.
    remark: str


@contextmanager
def open_students_work(assignment: Assignment, export: Path, who: str) -> Iterator[Found]:
    with open_export(export, assignment.filename) as opened:
        entry = find_entry(opened.entries, who.strip(), export)
        try:
            upload = entry.upload()
        except Unreadable as error:
            raise UsageError(f"{entry.id}: {error}") from error
        recorded = opened.recorded_results(entry)
    results, remark = _results_in(recorded, assignment)
    people = listing([person.described for person in entry.people])
    heading = entry.id if people in ("", entry.id) else f"{entry.id}, from {people}"
    heading += f", sent at {entry.submitted}." if entry.submitted else "."
    if entry.recorded_score is not None:
        heading += f" Gradescope's score is {figure(entry.recorded_score)}."
    with upload.unpacked() as given:
        yield Found(given, entry.seed_name, heading, results, remark)


def find_entry(entries: list[Entry], who: str, export: Path) -> Entry:
    """By a submission's folder, an ID, an email, a name, or some of the words of a name."""
    sent = [(person, entry) for entry in entries for person in entry.people]
    found = [entry for entry in entries if entry.id == who]
    places = Directory(person for person, _ in sent).look_up(who).places
    if not places and (words := _plain_words(who)):
        places = [n for n, (person, _) in enumerate(sent) if words <= _plain_words(person.name)]
    found = found or list({sent[place][1].id: sent[place][1] for place in places}.values())
    if len(found) == 1:
        return found[0]
    if found:
        named = [f"{sent[n][0].described} in {sent[n][1].id}" for n in places[:_MOST_NAMED]]
        named += [f"{len(places) - _MOST_NAMED} more"] * (len(places) > _MOST_NAMED)
        raise UsageError(
            f"{who!r} could be {listing(named, 'or')}; give an ID, an email or the submission"
        )
    known = {each.casefold(): each for p, _ in sent for each in (p.name, p.sid, p.email) if each}
    close = difflib.get_close_matches(who.casefold(), known, n=1, cutoff=0.8)
    hint = f"; did you mean {known[close[0]]!r}?" if close else ""
    raise UsageError(f"{export} has no submission from {who!r}{hint}")


def _plain_words(name: str) -> set[str]:
    """A TA may type a name without its accents."""
    letters = unicodedata.normalize("NFKD", name.replace("-", " "))
    return set(words_of("".join(char for char in letters if not unicodedata.combining(char))))


def _results_in(recorded: Any, assignment: Assignment) -> tuple[Results | None, str]:
    if not recorded:
        return None, f"The export holds no results for it, {_AFRESH}"
    try:
        results = Results.from_json(recorded)
    except (ValueError, LookupError, TypeError, AttributeError):
        return None, f"Its recorded results were not written by Branchmark, {_AFRESH}"
    if results.assignment != assignment.id:
        raise UsageError(
            f"the export holds results of {results.assignment!r}, not {assignment.id!r}"
        )
    if not results.is_mark:
        cause = "was over the limit on attempts" if results.over_limit else "was not fully graded"
        return None, f"On Gradescope it {cause}, {_AFRESH}"
    return results, "These are the results that Gradescope recorded."

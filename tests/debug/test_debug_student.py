"""`debug --student`, on a Gradescope export."""

import shutil
from pathlib import Path

import pytest
import yaml
from support import sample

from branchmark.batch.entries import Entry, Person
from branchmark.batch.exports import open_export
from branchmark.cli import main
from branchmark.debug.from_export import find_entry, open_students_work
from branchmark.errors import UsageError
from branchmark.grading import grade

PEOPLE = [
    [Person("Zoë Doe-Poe", "00123", "zoe@example.edu"), Person("Al Roe", "00124")],
    [Person("Ray Roe", "00456", "ray@example.edu")],
    [Person("Ray Roe", "00457", "roe@example.edu")],
]
ENTRIES = [Entry(f"submission_{n}", people, None) for n, people in enumerate(PEOPLE)]


def write_export(folder, source, results):
    records = {}
    for entry, recorded in zip(ENTRIES, results):
        (folder / entry.id).mkdir(parents=True)
        (folder / entry.id / "adversarial.py").write_text(source, encoding="utf-8")
        submitters = [{":name": p.name, ":sid": p.sid, ":email": p.email} for p in entry.people]
        records[entry.id] = {":submitters": submitters, ":score": 7.5, ":results": recorded}
        records[entry.id][":history"] = [{":id": 1, ":results": {"score": 0}}]
    text = yaml.safe_dump(records, sort_keys=False, allow_unicode=True)
    (folder / "submission_metadata.yml").write_text(text, encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    "who, number",
    [
        *((who, 0) for who in ("Zoë Doe-Poe", "doe-poe, zoë", "Zoe Doe", "123", "00124", "al")),
        ("RAY@example.edu", 1),
        ("submission_2", 2),
    ],
)
def test_a_student_is_found_by_name_id_or_email(who, number):
    assert find_entry(ENTRIES, who, Path("e")) is ENTRIES[number]


@pytest.mark.parametrize(
    "who, message",
    [
        ("Ray Roe", r"could be Ray Roe \(00456, .* in submission_1 or Ray Roe \(00457"),
        ("zoe@exmple.edu", "no submission from .*; did you mean 'zoe@example.edu'"),
        ("", "no submission from ''$"),
    ],
)
def test_nobody_and_two_people_are_refused(who, message):
    with pytest.raises(UsageError, match=message):
        find_entry(ENTRIES, who, Path("e"))


def test_the_recorded_failure_is_replayed_from_a_zip(adversarial, tmp_path, capsys):
    path = sample(adversarial, "no_deep_cutoffs").write(tmp_path)
    recorded = grade(adversarial, path, functions=["alphabeta"]).to_json()
    failed = next(test for test in recorded["tests"] if test["extra_data"].get("case"))
    failed["extra_data"]["case"] |= {":odd": ["007", "1.5", "true", "", None, -1e-07, 1e22, False]}
    folder = write_export(tmp_path / "all/export", path.read_text(), [recorded, None])
    export = Path(shutil.make_archive(str(tmp_path / "export"), "zip", folder.parent))
    with open_export(export, adversarial.filename) as opened:
        assert list(map(opened.recorded_results, opened.entries)) == [recorded, None]
    assert (
        main(["debug", "adversarial", str(export), "--student=123", "--test", failed["number"]])
        == 0
    )
    said = capsys.readouterr().out
    assert said.startswith("submission_0, from Zoë Doe-Poe (00123, zoe@example.edu) and Al Roe")
    assert "the results that Gradescope recorded" in said
    assert said.strip().endswith(f"This code still fails test {failed['number']}.")
    assert main(["debug", "adversarial", str(folder)]) == 2
    assert "add --student" in capsys.readouterr().err


def test_results_that_cannot_be_replayed_are_named(adversarial, tmp_path):
    def ours(**details):
        extra = {"format": 1, "assignment": "adversarial", "notes": [], "finished": True}
        return {"tests": [], "extra_data": extra | details}

    causes = {"no results": None, "not written by": {"score": 1}, "not fully": ours(finished=False)}
    export = write_export(tmp_path / "a", "# Theirs", causes.values())
    for entry, cause in zip(ENTRIES, causes):
        with open_students_work(adversarial, export, entry.id) as found:
            assert found.results is None and cause in found.remark
            assert (found.given / "adversarial.py").read_text() == "# Theirs"
    assert found.seed_name == "roe@example.edu"
    other = write_export(tmp_path / "b", "", [ours(assignment="other")])
    with pytest.raises(UsageError, match="results of 'other'"):
        open_students_work(adversarial, other, "123").__enter__()

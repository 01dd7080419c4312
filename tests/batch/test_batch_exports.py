import base64
import zipfile

import pytest

from branchmark.batch.entries import Person, Unreadable
from branchmark.batch.exports import open_export
from branchmark.errors import UsageError

METADATA = f"""---
submission_10:
  :submitters:
  - &first
    :name: No
    :sid: 00123
    :email: one@example.edu
    name: a roster column
  - :name: !binary |-
      {base64.b64encode("Étudiant 002".encode()).decode()}
    :sid:
    :email: two@example.edu
  :created_at: 2030-01-02 03:04:05.123456000 Z
  :score: 17.5
  :results:
    output: "a \x1b control character"
    tests: !ruby/hash:ActiveSupport::HashWithIndifferentAccess {{}}
  :history:
  - :id: 3
    :submitters: []
...
submission_9:
  :submitters:
  - *first
  :created_at: 2030-01-02 03:04:05.000000000 -08:00
  :score:
"""


@pytest.fixture(params=["folder", "zip"])
def read(request, tmp_path):
    """Returns the export of these files, and each entry's files or why it has none."""

    def reader(files):
        path = tmp_path / "export"
        if request.param == "zip":
            with zipfile.ZipFile(path, "w") as archive:
                for name, data in files.items():
                    archive.writestr(name, data)
        else:
            for name, data in files.items():
                (path / name).parent.mkdir(parents=True, exist_ok=True)
                (path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return contents(path)

    return reader


def contents(path):
    with open_export(path, "a.py") as export:
        found = {}
        for entry in export.entries:
            try:
                found[entry.id] = entry.upload().files
            except Unreadable as error:
                found[entry.id] = str(error)
        return export, found


@pytest.mark.parametrize(
    "encoding, end", [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")]
)
def test_gradescope_metadata_is_read_as_ruby_writes_it(read, encoding, end):
    export, files = read(
        {
            "x_export/submission_metadata.yml": METADATA.replace("\n", end).encode(encoding),
            "x_export/submission_10/src/a.py": "ten",
            "x_export/submission_11/a.py": "eleven",
            "__MACOSX/x_export/._submission_10": "",
        }
    )
    nine, ten, eleven = export.entries
    first = Person("No", "00123", "one@example.edu")
    assert ten.people == [first, Person("Étudiant 002", "", "two@example.edu")]
    assert (ten.submitted, ten.recorded_score) == ("2030-01-02T03:04:05Z", 17.5)
    assert (nine.submitted, nine.recorded_score) == ("2030-01-02T03:04:05-08:00", None)
    assert nine.notes == ["one@example.edu is also in submission_10."]
    assert "does not list it" in eleven.notes[0]
    assert "holds no files" in files["submission_9"]
    assert files["submission_10"] == {"src/a.py": b"ten"}


@pytest.mark.parametrize(
    "text, cause",
    [
        ("a:\n  :score: [1\nb: 2\n", "line 3"),
        ("- a\n", "does not map"),
        ("", "does not map"),
        ("a:\n  :submitters: nobody\n", "submitters of a"),
        ("a:\n  :score: 1\na:\n  :score: 2\n", "lists a twice"),
    ],
)
def test_unusable_metadata_is_refused_with_its_cause(read, text, cause):
    with pytest.raises(UsageError, match=cause):
        read({"submission_metadata.yml": text, "a/a.py": ""})


def test_canvas_files_are_gathered_by_student(read):
    export, files = read(
        {
            "student001_11_900_a-2.py": "new",
            "student001_11_89_a.py": "old",
            "student001_11_901_part_1_2_notes.csv": "notes",
            "student002_LATE_12_902_work.zip": "zip",
            "student003_13_text.html": "page",
            "LATE_anon_x9Z_903_a.py": "anonymous",
            "gradebook.csv": "",
        }
    )
    assert files == {
        "anon_x9Z": {"a.py": b"anonymous"},
        "student001_11": {"a.py": b"new", "part_1_2_notes.csv": b"notes"},
        "student002_12": {"work.zip": b"zip"},
        "student003_13": {"text.html": b"page"},
    }
    details = [(entry.people[0].canvas_id, entry.late) for entry in export.entries]
    assert details == [("", True), ("11", False), ("12", True), ("13", False)]
    assert export.notes == ["Not taken for a submission: gradebook.csv."]


UUID = "3f2b8c1e-9d4a-4b7e-8a21-123456789012"


@pytest.mark.parametrize(
    "name, id, user, own_name",
    [
        ("team_7_105_9005_a.py", "team_7_105", "105", "a.py"),
        ("team_7_LATE_105_9005_a.py", "team_7_105", "105", "a.py"),
        ("team_07_105_9005_a.py", "team_07_105", "105", "a.py"),
        ("team_104_105_9005_a.py", "team_104_105", "105", "a.py"),
        ("class_of_2030_105_9005_a.py", "class_of_2030_105", "105", "a.py"),
        ("lab_2_team_7_105_9005_a.py", "lab_2_team_7_105", "105", "a.py"),
        ("3_7_105_9005_a.py", "3_7_105", "105", "a.py"),
        ("team_7_105_9005_2_b.py", "team_7_105", "105", "2_b.py"),
        ("team_7_105_text.html", "team_7_105", "105", "text.html"),
        ("doe_105_9005_2_a.py", "doe_105", "105", "2_a.py"),
        ("doe_105_9005_20301234_a.py", "doe_105", "105", "20301234_a.py"),
        ("doe_105_9005_roe_101_9001_a.py", "doe_105", "105", "roe_101_9001_a.py"),
        ("garci\u0301ajose\u0301_105_9005_a.py", "garcíajosé_105", "105", "a.py"),
        ("शर्माप्रिया_LATE_105_9005_a.py", "शर्माप्रिया_105", "105", "a.py"),
        ("علی\u200cرضا_105_9005_a.py", "علی_رضا_105", "105", "a.py"),
        (f"doe_105_9005_a-{UUID}.py", "doe_105", "105", "a.py"),
        (f"doe_105_9005_a-7-{UUID}.ipynb", "doe_105", "105", "a.ipynb"),
        (f"doe_105_9005_work-{UUID}.tar.gz", "doe_105", "105", "work.tar.gz"),
        ("doe_105_9005_work-2.tar.gz", "doe_105", "105", "work.tar.gz"),
    ],
)
def test_a_canvas_name_gives_its_user_and_its_file(read, name, id, user, own_name):
    export, files = read({name: "theirs", "roe_101_9001_a.py": "", "poe_102_9002_a.py": ""})
    assert files[id] == {own_name: b"theirs"}
    (entry,) = (entry for entry in export.entries if entry.id == id)
    assert (entry.people[0].canvas_id, entry.late) == (user, "LATE" in name)


@pytest.mark.parametrize(
    "names, users, doubts",
    [
        (["team_1_105_9005_a.py", "team_2_106_9006_a.py"], ["105", "106"], 0),
        (["team_1_7654321_9005_a.py", "team_2_7654322_9006_a.py"], ["7654321", "7654322"], 0),
        (["doe_51234_9876543_20301234_a.py"], ["51234"], 0),
        (["team_7_105_9005_a.py"], ["105"], 1),
    ],
)
def test_a_canvas_download_in_which_every_name_reads_two_ways(read, names, users, doubts):
    entries = read(dict.fromkeys(names, ""))[0].entries
    assert [entry.people[0].canvas_id for entry in entries] == users
    assert sum("but could be" in note for entry in entries for note in entry.notes) == doubts


def test_a_notebook_or_a_tar_is_handed_on_beside_a_zip(read):
    names = ["doe_1_11_data.zip", "doe_1_12_a.ipynb", "roe_2_13_data.zip", "roe_2_14_w.tar.gz"]
    _, files = read(dict.fromkeys([*names, "stray.tar.gz"], ""))
    assert {id: list(own) for id, own in files.items()} == {
        "doe_1": ["data.zip", "a.ipynb"],
        "roe_2": ["data.zip", "w.tar.gz"],
        "stray": ["stray.tar.gz"],
    }


def test_a_plain_folder_gives_each_child_a_folder_name_of_its_own(read):
    names = ["b.py", "b.zip", "c.py", "report.html/a.py", "d:e/a.py", "d?e/a.py", "README.md"]
    _, files = read({f"class/{name}": name for name in [*names, "f/env/pyvenv.cfg", "f/a.py"]})
    assert list(files) == ["b.py", "b.zip", "c", "d_e", "d_e~2", "f", "report.html~2"]
    assert list(files["f"]) == ["a.py"]


def test_a_lone_student_is_not_taken_for_a_wrapper(read):
    assert list(read({"one/a.py": "", "one/helper.py": ""})[1]) == ["one"]


def test_names_and_links_cannot_lead_out_of_a_submission(tmp_path):
    with zipfile.ZipFile(tmp_path / "e.zip", "w") as archive:
        for name in ("../up.py", "one/../../up.py", "one/a.py", "two\\a.py"):
            archive.writestr(name, "")
    assert contents(tmp_path / "e.zip")[1] == {"one": {"a.py": b""}, "two": {"a.py": b""}}
    for name in ("one", "two"):
        (tmp_path / "e" / name).mkdir(parents=True)
        (tmp_path / "e" / name / "a.py").symlink_to(tmp_path / "e.zip")
    assert contents(tmp_path / "e")[1] == {"one": {}, "two": {}}


def test_damage_to_one_member_spares_the_rest(tmp_path):
    path = tmp_path / "e.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("one.py", "sound")
        archive.writestr("two.py", "whole")
    path.write_bytes(path.read_bytes().replace(b"whole", b"wh0le"))
    files = contents(path)[1]
    assert files["one"] == {"one.py": b"sound"} and "could not be read" in files["two"]
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(UsageError, match="download it again"):
        contents(path)

"""Files, folders and zips, as students really send them."""

import io
import os
import stat
import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sandbox.rig import make_course, reload, variants, write_files, write_zip

from branchmark.intake import Refused, SizeLimits, open_submission, unzip

NAME, WORK = "adversarial.py", "work = 1\n"


def zipped(entries):
    return write_zip(io.BytesIO(), entries).getvalue()


def nested(levels):
    return {"inner.zip": zipped(nested(levels - 1))} if levels else {NAME: WORK}


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def take(path, stub=None):
    with open_submission(path, NAME, stub) as found:
        assert found.path is None or found.path.name == NAME
        return found.path and found.path.read_text(), " ".join([found.problem, *found.notes])


@pytest.fixture(params=["folder", "zip"])
def send(request, tmp_path):
    if request.param == "zip":
        return lambda entries: write_zip(tmp_path / "sent.zip", entries)
    return lambda entries: write_files(tmp_path / "sent", entries)


@pytest.mark.parametrize(
    "name",
    [
        "hw3/src/adversarial.py",
        "Adversarial.py",
        "adversarial (1).py",
        "adversarial-2.py",
        "adversarial.py.txt",
        "ADVERSARIAL - Copy (2).PY",
        "student001_LATE_12_345_adversarial-1.py",
    ],
)
def test_a_misplaced_or_renamed_file_is_taken_with_a_note(send, name):
    clutter = {"__MACOSX/adversarial.py": "x", "._adversarial.py": "x", "test_adversarial.py": "x"}
    text, words = take(send({name: WORK, **clutter}))
    assert text == WORK and f"Graded `{name}` as adversarial.py" in words


def test_equal_rivals_are_both_named_unless_they_say_the_same(send):
    assert take(send({f"a/{NAME}": WORK, f"b/{NAME}": WORK.replace("\n", "\r\n")}))[0] == WORK
    text, words = take(send({f"a/{NAME}": WORK, f"b/{NAME}": "other"}))
    assert text is None and "`a/adversarial.py` and `b/adversarial.py` differ" in words


def test_the_exact_name_wins_unless_it_is_the_untouched_stub(send, tmp_path):
    sent = send({NAME: "stub", "adversarial (1).py": WORK})
    assert take(sent) == ("stub", " Not graded: `adversarial (1).py`.")
    assert take(sent, write_files(tmp_path, {"stub.py": "stub"}) / "stub.py")[0] == WORK


def test_an_environment_and_a_data_zip_do_not_count(send):
    environment = {f"my env/lib/{number}.py": "" for number in range(2100)}
    sent = send({NAME: WORK, "my env/pyvenv.cfg": "", "data.zip": "damaged", **environment})
    assert take(sent) == (WORK, "")


def test_a_missing_file_gets_the_nearest_name(send):
    text, words = take(send({"adverserial.py": WORK, "notes.pdf": ""}))
    assert text is None and "The nearest name is `adverserial.py`" in words


def test_backslashes_in_a_zip_are_folders(tmp_path):
    assert take(write_zip(tmp_path / "sent.zip", {f"hw\\{NAME}": WORK}))[0] == WORK


def test_links_and_pipes_in_a_folder_are_left_alone(tmp_path, quick):
    (tmp_path / NAME).symlink_to(quick.reference)
    os.mkfifo(tmp_path / "pipe.py")
    text, words = take(tmp_path)
    assert text is None and "Links are not followed: `adversarial.py`" in words


REFUSALS = {
    "`..` and absolute paths": lambda: {"../escaped.py": ""},
    "leads outside": lambda: {"C:\\escaped.py": ""},
    "links are not allowed": lambda: {link("helper.py"): "elsewhere"},
    "limit of 50 MB": lambda: {"big": bytes(51 << 20)},
    "limit of 2,000 files": lambda: dict.fromkeys(map(str, range(2001)), ""),
    "limit of 20": lambda: {"d/" * 21 + NAME: WORK},
    "limit of 4": lambda: nested(5),
    "limit of 5 MB": lambda: {NAME: "#" * (6 << 20)},
    "damaged": lambda: {"inner.zip": zipped({NAME: WORK})[:40]},
}


@pytest.mark.parametrize("words", REFUSALS)
def test_a_refusal_names_the_limit(tmp_path, words):
    text, said = take(write_zip(tmp_path / "sent.zip", REFUSALS[words]()))
    assert text is None and "refused" in said and words in said


def test_unzip_takes_its_limits_and_can_skip_what_is_unsafe(tmp_path):
    archive = write_zip(tmp_path / "export.zip", {"../out": "", link("l"): "x", "a": "", "b": ""})
    assert list(unzip(archive, tmp_path / "in", skip_unsafe=True)) == ["../out", "l"]
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a", "b", "export.zip", "in"]
    with pytest.raises(Refused, match="export.zip was refused: .* limit of 1 files"):
        unzip(archive, tmp_path / "in", SizeLimits(files=1), skip_unsafe=True)


def test_what_arrives_is_graded_or_refused_with_every_test_listed(route, tmp_path):
    work = route.assignment.reference.read_text()
    inner = zipped({"=1+1/Adversarial (1).py": work, "__MACOSX/._x": ""})
    results = route.grade(write_zip(tmp_path / "good.zip", {"hw/inner.zip": inner}))
    assert results.score == 100
    assert "hw/inner.zip/=1+1/Adversarial (1).py` as adversarial.py" in results.summary()
    for entries, words in [
        ({NAME: work, "../x": ""}, "`..` and absolute paths are not allowed"),
        ({"notes.txt": ""}, "adversarial.py was not submitted"),
        ({f"a/{NAME}": work, f"b/{NAME}": ""}, "differ"),
    ]:
        results = route.grade(write_zip(tmp_path / "bad.zip", entries))
        assert (results.score, len(results.tests), results.is_mark) == (0, 4, True)
        assert all(words in text for text in [results.summary(), results.tests[0].output])


@variants("encoding", ["utf-8-sig", "utf-16", "cp1252"], ["utf-16"])
def test_any_encoding_gives_the_same_score(route, tmp_path, encoding):
    work = route.assignment.reference.read_text()
    files = {
        NAME: "from helpers.words import WORD\nassert WORD == 'caf\\xe9' == 'café'\n" + work,
        "helpers/words.py": "WORD = 'café'  # “quoted”\n",
    }
    saved = {name: text.replace("\n", "\r\n").encode(encoding) for name, text in files.items()}
    results = route.grade(write_files(tmp_path / "sent", saved))
    assert (results.score, results.notes) == (100, [])


def test_our_modules_are_used_and_the_students_helpers_import(route, tmp_path):
    strays = ["searchlab/__init__.py", "random.py", "conftest.py", "pytest.py", "sitecustomize.py"]
    files = dict.fromkeys(strays, "raise SystemExit('a stray module was used')")
    files[NAME] = "import random\nfrom worker import minimax, alphabeta"
    files["worker.py"] = route.assignment.reference.read_text()
    results = route.grade(write_files(tmp_path / "kit", files))
    assert (results.score, results.notes) == (100, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_settings_read_the_same_however_they_were_saved(tmp_path, encoding):
    assignment = make_course(tmp_path, "# café\n[late]\npercent_per_day = 10\n")
    path = assignment.folder / "assignment.toml"
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert reload(tmp_path).settings == assignment.settings


PARTS = st.sampled_from([NAME, "Adversarial.py", "a.zip", "..", ".", "", "C:", "\\", "é" * 200])
PATHS = st.lists(PARTS | st.text(max_size=4), min_size=1, max_size=4).map("/".join).filter(bool)
TREES = st.recursive(
    st.binary(max_size=30),
    lambda inner: st.dictionaries(PATHS.filter(lambda p: p[0] != "\0"), inner, max_size=4).map(
        zipped
    ),
    max_leaves=8,
)
DAMAGE = st.lists(st.tuples(st.integers(0, 999), st.integers(0, 255)), max_size=4)


@pytest.mark.filterwarnings("ignore:Duplicate name")
@given(TREES | st.just(zipped({f"a/{NAME}": WORK * 9, "b": ""})), DAMAGE)
def test_any_bytes_give_a_file_or_a_reason(data, damage):
    data = bytearray(data)
    for place, byte in damage if data else ():
        data[place % len(data)] = byte
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(tempfile, "tempdir", folder)
        sent = write_files(Path(folder), {"sent.zip": bytes(data)}) / "sent.zip"
        with open_submission(sent, NAME) as found:
            assert found.path.is_file() if found.path else found.problem.isprintable()
            assert bool(found.path) != bool(found.problem)
        assert os.listdir(folder) == ["sent.zip"]

"""Right code that comes in a notebook or a tar file is graded."""

import gzip
import io
import json
import os
import tarfile
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sandbox.rig import write_files, write_zip

from branchmark.grading import grade
from branchmark.intake import open_submission

NAME, WORK, STUB = "adversarial.py", "def minimax(): return 1\n", "def minimax(): ...\n"


def tarred(entries, mode="w:gz"):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=mode) as archive:
        for name, text in entries.items():
            member, content = tarfile.TarInfo(name), (text or "").encode()
            member.size = len(content)
            if text is None:
                member.type, member.linkname = tarfile.SYMTYPE, "elsewhere"
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


def notebook(*cells):
    prose = {"cell_type": "markdown", "source": ["# Homework 2\n", "def minimax is below."]}
    code = [{"cell_type": "code", "source": c.splitlines(True), "outputs": []} for c in cells]
    return json.dumps({"cells": [prose, *code], "nbformat": 4}, indent=1, ensure_ascii=False)


@pytest.fixture(params=["alone", "in a folder", "in a zip"])
def take(request, tmp_path):
    def taken(name, data):
        sent = write_files(tmp_path / "sent", {name: data})
        if request.param == "in a zip":
            sent = write_zip(tmp_path / "sent.zip", {f"hw/{name}": data})
        return read(sent / name if request.param == "alone" else sent)

    return taken


def read(sent, stub=None):
    with open_submission(sent, NAME, stub) as found:
        return found.path and found.path.read_text("utf-8"), " ".join([found.problem, *found.notes])


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("hw.tar.gz", "w:gz"),
        ("HW.TGZ", "w:gz"),
        ("hw.tar", "w"),
        ("hw.tar.bz2", "w:bz2"),
        ("hw.tar.xz", "w:xz"),
        ("really a tar.zip", "w:gz"),
        ("never compressed.tar.gz", "w"),
    ],
)
def test_a_tar_file_is_opened(take, name, mode):
    environment = {"./hw/env/pyvenv.cfg": "", "./hw/env/bin/python": None, "./hw/._x": ""}
    text, words = take(name, tarred({f"./hw/{NAME}": WORK, "./hw/l": None, **environment}, mode))
    assert text == WORK and f"hw/{NAME}` as {NAME}" in words
    assert "Links are not followed" in words and "python" not in words


def test_a_compressed_file_is_opened(take):
    assert take(f"{NAME}.gz", gzip.compress(WORK.encode()))[0] == WORK


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("hw.rar", b"Rar!\x1a\x07\x01\x00", "it is a RAR archive"),
        ("hw.zip", b"7z\xbc\xaf\x27\x1c\x00\x04", "it is a 7-Zip archive"),
        ("hw.7z", b"", "the archive is damaged, or of a kind"),
        ("hw.tar.gz", tarred({NAME: WORK * 99})[:60], "the archive is damaged"),
        ("hw.zip", b"PK\3\4", "the zip is damaged"),
        ("hw.ipynb", b'{"cells": [', "it is damaged, or is not a notebook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_opened_is_named_as_the_cause(take, name, data, cause):
    text, words = take(name, data)
    assert text is None and f"{name}` was refused: {cause}" in words
    assert "was not submitted" not in words


def test_an_archive_that_cannot_be_opened_does_not_hide_another(tmp_path):
    sent = write_files(tmp_path, {"a.rar": b"Rar!\x1a\x07", "b.tgz": tarred({NAME: WORK})})
    text, words = read(sent)
    assert text == WORK and "`a.rar` was refused" in words


def claiming(kind, size):
    member = tarfile.TarInfo("big")
    member.type, member.size = kind, size
    return gzip.compress(member.tobuf())


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (tarred({"../out.py": ""}), "leads outside"),
        (tarred({"/out.py": ""}), "leads outside"),
        (tarred(dict.fromkeys(map(str, range(2001)), "")), "limit of 2,000 files"),
        (claiming(tarfile.REGTYPE, 1 << 32), "limit of 50 MB"),
        (claiming(tarfile.XHDTYPE, 1 << 32), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_tar_file_is_held_to_the_limits(tmp_path, data, words):
    text, said = read(write_files(tmp_path, {"hw.tar.gz": data}) / "hw.tar.gz")
    assert text is None and words in said


@given(
    st.sampled_from(["w", "w:gz", "w:bz2", "w:xz"]),
    st.lists(st.tuples(st.integers(0, 2000), st.integers(0, 255)), max_size=3),
)
def test_any_damage_gives_a_file_or_a_reason(mode, damage):
    data = bytearray(tarred({f"é/{NAME}": WORK * 9, "b": ""}, mode))
    for place, byte in damage:
        data[place % len(data)] = byte
    with tempfile.TemporaryDirectory() as folder:
        sent = write_files(Path(folder), {"hw.tgz": bytes(data)}) / "hw.tgz"
        with open_submission(sent, NAME) as found:
            assert bool(found.path) != bool(found.problem)
        assert os.listdir(folder) == ["hw.tgz"]


@pytest.mark.parametrize("name", ["adversarial.ipynb", "Untitled3.ipynb", NAME])
def test_a_notebook_is_taken_with_a_note(take, name):
    text, words = take(name, notebook(WORK))
    assert WORK in text and f"{name}` as {NAME}" in words and "notebook" in words


def test_a_notebook_ranks_between_a_python_file_and_the_stub(tmp_path):
    stub = write_files(tmp_path, {"stub.py": STUB}) / "stub.py"
    files = {"work.ipynb": notebook(WORK), "plots.ipynb": notebook("def plot(): pass")}
    assert WORK in read(write_files(tmp_path / "a", {NAME: STUB, **files}), stub)[0]
    assert read(write_files(tmp_path / "b", {NAME: "own", **files}), stub) == ("own", "")
    files["more.ipynb"] = notebook(f"{WORK}x = 1")
    text, words = read(write_files(tmp_path / "c", files), stub)
    assert text is None and "`more.ipynb` and `work.ipynb` differ" in words
    files["adversarial (2).ipynb"] = notebook(f"{WORK}x = 2")
    text, words = read(write_files(tmp_path / "d", files), stub)
    assert "x = 2" in text and "Not graded: `more.ipynb` and `work.ipynb`" in words


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_notebook_as_students_leave_it_gets_full_marks(quick, tmp_path, encoding):
    cells = [
        "%matplotlib inline\n!pip install numpy\nimport math",
        "%%bash\nls -l",
        "%%writefile words.py\nWORD = 'café'",
        "%%time\nfrom words import WORD\nTEXT = '''\n%kept\n!kept'''\nREST = (7\n%4\n!= 0)",
        "if True:\n    !echo don't\n    %time ONE = 1\nmath.sqrt?",
        "def broken(:",
        quick.reference.read_text("utf-8"),
        "plain = minimax\ndef minimax(game, state):\n"
        "    assert (WORD, TEXT, REST, ONE) == ('caf\\xe9', '\\n%kept\\n!kept', True, 1)\n"
        "    return plain(game, state)",
        "minimax(Tried(), None)",
    ]
    sent = write_files(tmp_path, {"hw2.ipynb": notebook(*cells).encode(encoding, "replace")})
    results = grade(quick, sent / "hw2.ipynb")
    skipped = [note for note in results.notes if "was skipped" in note]
    assert results.score == 100 and len(skipped) == 2
    assert "SyntaxError" in skipped[0] and "`hw2.ipynb`" in results.summary()


def test_the_file_that_a_notebook_writes_is_the_one_graded(tmp_path):
    cells = [f"%%writefile {NAME}\n{WORK}", f"%%writefile -a {NAME}\nx = 1", "import adversarial"]
    assert read(write_files(tmp_path, {"a.ipynb": notebook(*cells)}))[0] == f"{WORK}\nx = 1\n"


def test_a_tar_file_gets_full_marks(quick, tmp_path):
    sent = write_files(tmp_path, {"hw.tar.gz": tarred({NAME: quick.reference.read_text("utf-8")})})
    assert grade(quick, sent).score == 100


def test_canvass_longest_ending_is_a_renaming(tmp_path):
    name = "adversarial-3f2504e0-4f89-41d3-9a0c-0305e82c3301.py"
    assert read(write_files(tmp_path, {name: WORK}))[0] == WORK

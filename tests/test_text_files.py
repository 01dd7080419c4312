"""Source as editors save it: the grader reads it all, and the kit what Python reads."""

import pytest
from support import run_check, unpack_kit

from branchmark.course import load_course
from branchmark.intake import open_submission
from searchlab.harness.own_files import read_text

BODY = load_course().assignment("adversarial").reference.read_text(encoding="utf-8")
ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "cp1252",
)
WESTERN = "größe = 'café – “x”'\n"


@pytest.mark.parametrize(
    ("data", "name", "value"),
    [
        *(
            ((WESTERN + BODY).replace("\n", end).encode(encoding), "größe", "café – “x”")
            for encoding in ENCODINGS
            for end in ("\r\n", "\r")
        ),
        (f"# coding: gbk\n变量 = '中文'\n{BODY}".encode("gbk"), "变量", "中文"),
        (f"#!python\n# -*- coding: shift_jis -*-\nx = '表'\n{BODY}".encode("sjis"), "x", "表"),
        (f"# coding: cp1251\nчисло = 1\n{BODY}".encode("cp1251"), "число", 1),
        (f"# coding: ascii\nx = 'é'\n{BODY}".encode(), "x", "é"),
        (f"# coding: utf-8\nx = 'é'\n{BODY}".encode("cp1252"), "x", "é"),
        (f"# coding: no-such-thing\nx = 1\n{BODY}".encode(), "x", 1),
        (f"x = 'é'\n{BODY}# encoding: cp037\n".encode("cp1252"), "x", "é"),
        (f"# 中文注释\nx = 1\n{BODY}".encode("gbk"), "x", 1),
        (f"# 幅優先探索です\nx = 1\n{BODY}".encode("sjis"), "x", 1),
        (b"\xef\xbb\xbf" + f"x = 'é'\n{BODY}".encode("cp1252"), "x", "é"),
        (f"x = '\x1b[1m═╗★🙂'\n{BODY}\x1a".encode(), "x", "\x1b[1m═╗★🙂"),
    ],
    ids=lambda value: f"{len(value)} bytes" if isinstance(value, bytes) else "",
)
def test_what_reaches_a_worker_means_what_the_student_wrote(tmp_path, data, name, value):
    (tmp_path / "work.py").write_bytes(data)
    with open_submission(tmp_path, "work.py") as submission:
        names = {}
        exec(read_text(submission.path), names)
    assert names[name] == value and "alphabeta" in names


@pytest.mark.exhaustive
def test_the_kit_says_how_to_save_a_file_that_python_cannot_read(adversarial, tmp_path):
    kit = unpack_kit(adversarial, tmp_path)
    for encoding in ("utf-16", "cp1252"):
        (kit / adversarial.filename).write_bytes(f"{BODY}\n# café\n".encode(encoding))
        for arguments in (["1.1"], ["--play", "nim"]):
            done = run_check(kit, *arguments)
            assert done.returncode == 1 and "save it again with the encoding UTF-8" in done.stdout
    (kit / adversarial.filename).write_bytes(f"# coding: cp1252\n{BODY}# é\n".encode("cp1252"))
    assert run_check(kit, "1.1").returncode == 0

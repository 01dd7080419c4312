"""A course chooses its Python, and code that is too new for it is told so."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from sandbox.rig import (
    find_python,
    in_minimax,
    linux_only,
    make_course,
    ordinary_user,
    reload,
    write_files,
    write_zip,
)
from support import ROOT, grade_changed, run_check, unpack_kit, write_changed

from branchmark.build.rehearsal import install, submit
from branchmark.build.zips import autograder_files
from branchmark.errors import CourseError, GraderFault, UsageError
from branchmark.grading import grade
from branchmark.pool.packing import pack_assignment
from branchmark.results import read_results
from branchmark.sandbox import interpreters, probe
from searchlab.harness.newer_syntax import ADDED, newer_than, warnings_for

NEW_F_STRING = 'LABEL = f"{dict(a=1)["a"]}"'
# The oldest Python that reads each.
SINCE = {
    NEW_F_STRING: 12,
    "f'{'a' + f'{1}'}'": 12,
    r"""f"{'\n'.join(rows)}" """: 12,
    'f"{a +\n b}"': 12,
    'f"""{a  # why\n}"""': 12,
    'f"{a!r }"': 12,
    'f"{a:{b["w"]}}"': 12,
    'f"{d["a"] = }"': 12,
    "type Board = list[int]": 12,
    "def first[T](items: list[T]): pass": 12,
    "class Stack[T = int]: pass": 13,
    "try: pass\nexcept* KeyError: pass": 11,
    "table[*state, depth] = 1": 11,
    "def f(*parts: *Shape): pass": 11,
    "try: pass\nexcept KeyError, IndexError: pass": 14,
    't"{a}"': 14,
    """f"{d['a']!r:>{w}} {{}} \\N{BULLET} \\n {a != b} {'#'} {(lambda: 1)()}" """: 10,
    'f"""{d["a"]\n}""" + rf"\\{a}"': 10,
    'text = \'f"{d["a"]}"\'  # def f[T](): except* type X = 1': 10,
    "type = [*a]\nx = y[[*a]], y[2 * 3], y[f(1, *a)]\nfor b in[*a]: pass": 10,
    "match a:\n    case[*rest]: pass": 10,
}
OTHER = "3.10" if sys.version_info >= (3, 12) else "3.12"


def choosing(root, version):
    make_course(root)
    (root / "course.toml").write_text(f'python = "{version}"\n')
    return reload(root)


@pytest.mark.parametrize("source", SINCE)
def test_new_syntax_is_dated(source):
    needs = [use.feature.since[1] for use in newer_than((3, 10), f"\n{source}\n")]
    assert max(needs, default=10) == SINCE[source]


@pytest.mark.parametrize("source", ['f"{a" + "}"', 'f"{a', "except KeyError, error:", 'f"}"'])
def test_a_plain_slip_is_not_called_new(source):
    assert newer_than((3, 10), source) == []


@pytest.mark.parametrize("minor", range(10, 15))
def test_the_dates_are_those_of_the_real_pythons(minor):
    script = """if True:
        import ast, json, pkgutil, sys
        def works(attempt, text):
            try: return bool(attempt(text)) or True
            except (SyntaxError, ImportError, AttributeError): return False
        sources, names = json.load(sys.stdin)
        found = [works(ast.parse, source) for source in sources]
        print(json.dumps(found + [works(pkgutil.resolve_name, name) for name in names]))
    """
    command, asked = [find_python(f"3.{minor}"), "-c", script], json.dumps([[*SINCE], [*ADDED]])
    found = json.loads(subprocess.check_output(command, input=asked, text=True))
    dates = SINCE | {name: since[1] for name, since in ADDED.items()}
    assert dict(zip(dates, found)) == {text: since <= minor for text, since in dates.items()}


def test_warnings_cover_imported_helpers_and_no_other_files(tmp_path):
    lacking = "import itertools\nitertools.batched"
    guarded = "try: import tomllib\nexcept ImportError: pass\nfrom parts import util"
    write_files(tmp_path, {"a.py": guarded, "parts/util.py": lacking, "unused.py": lacking})
    (warning,) = warnings_for(tmp_path / "a.py", "3.11")
    assert "parts/util.py, line 2" in warning and "`itertools.batched` needs Python 3.12" in warning
    assert warnings_for(tmp_path / "a.py", "3.12") == []


@pytest.mark.exhaustive
@pytest.mark.parametrize(("chosen", "warns"), [(None, True), ("3.12", False)])
def test_check_warns_of_what_the_grader_cannot_parse(tmp_path, chosen, warns):
    assignment = choosing(tmp_path / "c", chosen) if chosen else make_course(tmp_path / "c")
    kit = unpack_kit(assignment, tmp_path)
    write_changed(assignment, kit, NEW_F_STRING)
    command = [find_python("3.12"), "-ES", "check.py"]
    said = " ".join(subprocess.check_output(command, cwd=kit, text=True).split())
    assert ("on Python 3.10. Using an f-string's own quotes" in said) == warns
    write_changed(assignment, kit)
    assert "WARNING" not in run_check(kit).stdout


@pytest.mark.parametrize(("version", "score"), [("3.10", 0), ("3.12", 100)])
def test_grading_here_uses_the_chosen_python(tmp_path, monkeypatch, version, score):
    monkeypatch.setenv(interpreters.VARIABLE, find_python(version))
    results = grade_changed(choosing(tmp_path / "course", version), tmp_path, NEW_F_STRING)
    assert results.score == score and not any("Python" in text for text in results.warnings)
    assert (
        results.confinement == grade_changed(make_course(tmp_path / "c"), tmp_path, "").confinement
    )
    cause = "inside its braces needs Python 3.12, but these tests run on Python 3.10"
    assert score or all(cause in test.output for test in results.tests)


def test_only_a_newer_python_may_stand_in(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv(interpreters.VARIABLE, raising=False)
    if sys.version_info < (3, 14):
        newer = choosing(tmp_path / "newer", "3.14")
        with pytest.raises(UsageError, match="python3.14 was not found.* would fail right code"):
            grade(newer, newer.reference)
    if sys.version_info >= (3, 11):
        older = choosing(tmp_path / "older", "3.10")
        results, standing_in = grade(older, older.reference), pack_assignment(older).digest
        assert results.score == 100 and "may pass here and fail" in results.warnings[0]
        monkeypatch.setenv(interpreters.VARIABLE, find_python("3.10"))
        assert pack_assignment(older).digest != standing_in


@pytest.mark.parametrize("written", ["3.10", '"3.9"', '"python3.12"'])
def test_a_version_that_cannot_be_meant_is_refused(tmp_path, written):
    make_course(tmp_path)
    (tmp_path / "course.toml").write_text(f"python = {written}")
    with pytest.raises(CourseError, match="python cannot be .*'?3.1"):
        reload(tmp_path)


@pytest.mark.exhaustive
def test_the_zip_grades_on_the_chosen_python(tmp_path, monkeypatch):
    monkeypatch.setenv(interpreters.VARIABLE, find_python(OTHER))
    assignment = choosing(tmp_path / "course", OTHER)
    install(write_zip(tmp_path / "a.zip", autograder_files(assignment)), tmp_path / "root")
    change = in_minimax(f"assert sys.version.startswith('{OTHER}.')")
    assert submit(tmp_path / "root", write_changed(assignment, tmp_path, change)).score == 100


@pytest.mark.exhaustive
@linux_only
def test_setup_fetches_a_python_that_the_image_lacks(tmp_path, monkeypatch):
    """The real uv, with a catalogue of one Python, which is packed here."""
    command = [find_python(OTHER), "-c", "import sys; print(sys.base_prefix)"]
    prefix = Path(subprocess.check_output(command, text=True).strip())
    packed = tmp_path / "python.tar.gz"
    leave_out = [f"--exclude={name}" for name in ("test", "__pycache__", "*.a", "site-packages/*")]
    packing = ["tar", "-c", "-I", "gzip -1", "-f", packed, *leave_out, "-C", prefix.parent]
    subprocess.run([*packing, prefix.name], check=True)
    entry = {"name": "cpython", "arch": {"family": os.uname().machine, "variant": None}}
    entry |= {"os": "linux", "libc": "gnu", "major": 3, "minor": int(OTHER[2:]), "patch": 0}
    entry |= {"prerelease": "", "url": packed.as_uri(), "sha256": None, "variant": None}
    (tmp_path / "pythons.json").write_text(json.dumps({"only": entry}))
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS_JSON_URL", str(tmp_path / "pythons.json"))
    monkeypatch.delenv(interpreters.VARIABLE, raising=False)
    hiding = write_files(
        tmp_path / "bin", dict.fromkeys([f"python{OTHER}", "python3"], "#!/bin/false")
    )
    for path in hiding.iterdir():
        path.chmod(0o755)
    monkeypatch.setenv("PATH", f"{hiding}:{os.environ['PATH']}")
    assignment = choosing(tmp_path / "course", OTHER)
    archive, root = write_zip(tmp_path / "a.zip", autograder_files(assignment)), tmp_path / "root"

    install(archive, root)
    change = in_minimax(
        f"assert sys.version.startswith('{OTHER}.') and {str(root)!r} in sys.prefix"
    )
    results = submit(root, write_changed(assignment, tmp_path, change))
    assert results.score == 100 and results.confinement["protects_files"]
    packed.unlink()
    with pytest.raises(GraderFault, match=f"chooses Python {OTHER}, which is not here"):
        install(archive, tmp_path / "again")


@pytest.mark.slow
@linux_only
def test_outside_a_virtual_environment_a_batch_is_confined(quick, tmp_path):
    """As with conda, Branchmark and its references lie under the standard library's folder."""
    if "landlock" not in probe(quick).layers:
        pytest.skip("this host has no Landlock")
    stdlib, prefix = Path(sysconfig.get_path("stdlib")), tmp_path / "prefix"
    library = prefix / stdlib.relative_to(sys.base_prefix)
    unused = shutil.ignore_patterns("test", "site-packages", "idlelib", "config-*", "*.opt-?.pyc")
    shutil.copytree(stdlib, library, ignore=unused)
    (prefix / "bin").mkdir()
    python = shutil.copy(os.path.realpath(sys.executable), prefix / "bin" / "python")
    for shared in Path(sys.base_prefix, "lib").glob("*.so*"):
        (prefix / "lib" / shared.name).symlink_to(shared)
    packages = library / "site-packages"
    shutil.copytree(ROOT / "autograder", packages)
    (packages / "others.pth").write_text(sysconfig.get_path("purelib"))
    assignment = make_course(packages / "branchmark" / "bundled")
    peek = in_minimax(f"open({str(assignment.reference)!r})")
    (tmp_path / "class").mkdir()
    write_changed(assignment, tmp_path, peek).rename(tmp_path / "class" / "peeks.py")
    shutil.copy(assignment.reference, tmp_path / "class" / "right.py")
    command = [*ordinary_user(), python, "-m", "branchmark", "batch", "adversarial", "class"]
    command += ["--out=out", "--jobs=1", "--no-similarity"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    right, peeks = (read_results(tmp_path / "out" / n / "results.json") for n in ("right", "peeks"))
    assert (right.score, peeks.score) == (100, 60) and "PermissionError" in peeks.tests[0].output
    assert right.confinement["protects_files"]

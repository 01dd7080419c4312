"""Uses every student kit as a student would, on the Python that runs this. Standard library only.

python .ci/check_kits.py DIST [ID...], after `branchmark build --out DIST`
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

REFERENCES = Path(__file__).resolve().parents[1] / "reference"
# A plain command may print what the console's code page lacks, and so may a student's agent.
PRINTS = """
import random
def choose_move(game, state, clock):
    print("\\u03b1 \\u2192 \\u03b2")
    return random.choice(game.actions(state))
"""


def run(kit: Path, status: int, words: str, *arguments: str) -> Iterator[str]:
    """Yields the output if the command ends in any other way."""
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=kit,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=900,
    )
    if done.returncode != status or words not in done.stdout or done.stderr:
        yield f"python {' '.join(arguments)} ended with {done.returncode}"
        yield done.stdout + done.stderr


def failures(kit: Path, id: str, hangs: bool) -> Iterator[str]:
    yield from run(kit, 1, "is not written yet", "check.py")
    shutil.copy(REFERENCES / f"{id}.py", kit)
    yield from run(kit, 0, "Visible tests", "check.py")
    if hangs:
        with (kit / f"{id}.py").open("a") as solution:
            solution.write("while True: pass\n")
        yield from run(kit, 0, "did not finish within", "check.py", "1")
    if "-m searchlab.match" in (kit / "README.md").read_text("utf-8"):
        (kit / "prints.py").write_text(PRINTS, "utf-8")
        match = ["-m", "searchlab.match", "prints.py", "random", "--openings=1", "--show"]
        yield from run(kit, 0, "\u03b1 \u2192 \u03b2", *match)


def main(dist: str, *ids: str) -> int:
    kits = {path.name.partition("-")[0]: path for path in sorted(Path(dist).glob("*-student.zip"))}
    print(f"Python {sys.version.split()[0]} on {sys.platform}")
    failed = not kits
    for id in ids or kits:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            kit = Path(folder, "Jos\u00e9's homework", id)
            with zipfile.ZipFile(kits[id]) as archive:
                archive.extractall(kit)
            found = list(failures(kit, id, hangs=id == min(ids or kits)))
        report = "\n".join([f"{'FAIL' if found else 'pass'}  {id}", *found])
        print(report.encode("ascii", "backslashreplace").decode(), flush=True)
        failed |= bool(found)
    return failed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

"""What `run_autograder` runs on Gradescope: `python -m branchmark.hosted ROOT`."""

from __future__ import annotations

import contextlib
import sys
import traceback
from pathlib import Path

from branchmark.errors import GraderFault
from branchmark.gradescope import read_metadata
from branchmark.gradescope.keeping import to_publish
from branchmark.results import Results

# The metadata holds earlier results, with their hidden tests.
_PRIVATE = ("source", "results", "submission", "submission_metadata.json")


def main(root: Path) -> int:
    results_path = root / "results" / "results.json"
    results_path.parent.mkdir(exist_ok=True)
    metadata = read_metadata(root / "submission_metadata.json")
    results = Results(assignment="")
    to_publish(results, metadata).write(results_path)
    try:
        # Imported only now, so that even a broken install leaves results that say so.
        from branchmark.course import load_course
        from branchmark.grading import grade

        private = _close_to_others(root)
        (root / "submission").mkdir(exist_ok=True)
        (assignment,) = load_course(root / "source" / "course").assignments()
        results = grade(
            assignment,
            root / "submission",
            results_path,
            metadata=metadata,
            private=private,
            hosted=True,
        )
    except Exception:
        results.grader_fault = traceback.format_exc()
        to_publish(results, metadata).write(results_path)
    # Only staff see this output.
    for line in filter(None, [*results.warnings, results.grader_fault]):
        print(line, file=sys.stderr)
    return GraderFault.exit_status if results.grader_fault else 0


def _close_to_others(root: Path) -> list[Path]:
    """On every run, since Gradescope makes some of these anew. The probe reports a failure."""
    paths = [root / name for name in _PRIVATE if (root / name).exists()]
    for path in paths:
        with contextlib.suppress(OSError):
            path.chmod(path.stat().st_mode & 0o700)
    return paths


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))

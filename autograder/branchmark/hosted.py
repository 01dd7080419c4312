"""What `run_autograder` runs on Gradescope: `python -m branchmark.hosted ROOT`."""

from __future__ import annotations

import sys
import traceback
from pathlib import Path

from branchmark.errors import GraderFault
from branchmark.results import Results


def main(root: Path) -> int:
    results_path = root / "results" / "results.json"
    results_path.parent.mkdir(exist_ok=True)
    results = Results(assignment="")
    results.write(results_path)
    try:
        # Imported only now, so that even a broken install leaves results that say so.
        from branchmark.course import load_course
        from branchmark.grading import grade

        (assignment,) = load_course(root / "source" / "course").assignments()
        results = grade(assignment, root / "submission", results_path)
    except Exception:
        results.grader_fault = traceback.format_exc()
        results.write(results_path)
    if results.grader_fault:
        print(results.grader_fault, file=sys.stderr)
        return GraderFault.exit_status
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))

"""Python that rebuilds the cases of the checks that only the staff have."""

from __future__ import annotations

from typing import Any

from branchmark.topics.sudoku.search_judge import SearchCheck
from searchlab.checking.snippets import Snippet, Writer
from searchlab.checking.tally import Failure
from searchlab.topics.sudoku.snippets import next_states


def _search(check: SearchCheck, failure: Failure, key: Any) -> Snippet:
    """The state of our search at which the student's function went wrong."""
    case, run, finding = failure
    marks = check.pictures(case, run)[-1 if finding.step is None else finding.step].marks
    puzzle = "".join(str(mark) if isinstance(mark, int) else "." for mark in marks)
    return next_states(check.function, puzzle)


SNIPPETS: dict[type, Writer] = {SearchCheck: _search}

"""Python that rebuilds the cases of the checks that only the staff have."""

from __future__ import annotations

from typing import Any

from branchmark.topics.heuristics.space_judge import SpaceCheck, space_of
from searchlab.checking.snippets import Snippet, Writer
from searchlab.checking.spelling import call
from searchlab.checking.tally import Failure
from searchlab.topics.heuristics.snippets import on_states_shown


def _space(check: SpaceCheck, failure: Failure, key: Any) -> Snippet:
    """A timeout names no state, so the last of the space stands for them all."""
    space = space_of(failure.case)
    last = Snippet([f"print({call(check.function, space.states[-1], *space.extra)})"])
    return on_states_shown(check.function, failure, space.extra) or last


SNIPPETS: dict[type, Writer] = {SpaceCheck: _space}

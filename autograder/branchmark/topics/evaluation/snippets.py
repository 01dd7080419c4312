"""Python that rebuilds the cases of the checks that only the staff have."""

from __future__ import annotations

from typing import Any

from branchmark.topics.evaluation.match_judge import MatchCheck
from searchlab.checking.snippets import Snippet, Writer
from searchlab.checking.tally import Failure
from searchlab.topics.evaluation.snippets import on_positions


def _match(check: MatchCheck, failure: Failure, key: Any) -> Snippet:
    """The position that gave no number, or else each one of the worst game."""
    run = failure.run
    if run.fault or "position" in run.value:
        shown = [step.subject for step in run.steps] if run.fault else [run.value["position"]]
        return on_positions(check.function, {"game": "ConnectFour"}, shown)
    _, _, columns = min(run.value["games"], key=lambda game: (game[0], len(game[2])))
    lines = [
        f"columns = {columns!r}",
        "for end in range(1, len(columns)):",
        f"    print(columns[:end], {check.function}(ConnectFour().parse(columns[:end])))",
    ]
    return Snippet(lines, ("from searchlab.games import ConnectFour",))


SNIPPETS: dict[type, Writer] = {MatchCheck: _match}

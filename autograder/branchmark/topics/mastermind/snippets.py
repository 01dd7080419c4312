"""Python that rebuilds the cases of the checks that only the staff have."""

from __future__ import annotations

from typing import Any

from branchmark.topics.mastermind.codemakers import StrategyCheck
from searchlab.checking.snippets import Snippet, Writer
from searchlab.checking.tally import Failure
from searchlab.topics.mastermind.snippets import choosing


def _strategy(check: StrategyCheck, failure: Failure, key: Any) -> Snippet:
    """The choice at which the game stopped."""
    return choosing(check.function, check.choice(failure.case, failure.run)[0])


SNIPPETS: dict[type, Writer] = {StrategyCheck: _strategy}

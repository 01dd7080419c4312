"""All that a suite imports: this package, and its module for each family of judges."""

from gradescope_utils.autograder_utils.decorators import (
    hide_errors,
    leaderboard,
    number,
    partial_credit,
    tags,
    visibility,
    weight,
)

from branchmark.judging.base import Corpus, Judge
from branchmark.judging.examples import ExampleJudge, GameModelJudge, example
from branchmark.suite.grader import Grader, load_reference
from searchlab.checking.second_calls import in_turn

__all__ = [
    "Corpus",
    "ExampleJudge",
    "GameModelJudge",
    "Grader",
    "Judge",
    "example",
    "hide_errors",
    "in_turn",
    "leaderboard",
    "load_reference",
    "number",
    "partial_credit",
    "tags",
    "visibility",
    "weight",
]

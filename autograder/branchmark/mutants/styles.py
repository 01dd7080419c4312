"""Mixes correct styles freely, with Hypothesis.

`samples/styles.py` is a correct sample with switches. `CHOICES` is a literal dict that lists each
switch's values, and the line `STYLE = ...` is replaced by one value for each.
"""

from __future__ import annotations

import ast
from typing import Any, NamedTuple

from branchmark.course import Assignment, Sample
from branchmark.course.code import split_blocks
from branchmark.errors import CourseError


class Mixture(NamedTuple):
    style: dict[str, Any]
    source: str
    functions: list[str]


def mixtures_of(assignment: Assignment, count: int) -> list[Mixture]:
    """Up to `count` distinct mixtures of each file, the same on every run.

    A homework has a file, `styles--*.py`, for each assignment that it takes questions from.
    """
    paths = [
        p
        for name in ("styles.py", "styles--*.py")
        for p in assignment.folder.glob(f"samples/{name}")
    ]
    return [mixture for path in sorted(paths) for mixture in _mix(Sample(assignment, path), count)]


def _mix(sample: Sample, count: int) -> list[Mixture]:
    blocks = split_blocks(sample.source())
    try:
        (listed,) = (block.node for block in blocks if "CHOICES" in block.defines)
        (chosen,) = (block for block in blocks if "STYLE" in block.defines)
        choices = dict(ast.literal_eval(getattr(listed, "value", "")))
    except (ValueError, TypeError, SyntaxError) as error:
        raise CourseError(
            f"{sample.path} must set CHOICES, to a literal dict, and STYLE"
        ) from error
    return [
        Mixture(
            style,
            "".join(f"STYLE = {style!r}\n" if block is chosen else block.text for block in blocks),
            sample.functions(),
        )
        for style in _draw(choices, count)
    ]


def _draw(choices: dict[str, list[Any]], count: int) -> list[dict[str, Any]]:
    from hypothesis import HealthCheck, Phase, given, settings
    from hypothesis import strategies as st

    drawn: dict[str, dict[str, Any]] = {}

    @settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.fixed_dictionaries({name: st.sampled_from(each) for name, each in choices.items()}))
    def collect(style: dict[str, Any]) -> None:
        drawn[repr(sorted(style.items()))] = style

    collect()
    return list(drawn.values())

"""Terminal output. Markup is off, so that a student's text stays text."""

from __future__ import annotations

import io
import os
import sys
import textwrap
from typing import TYPE_CHECKING

import click

from branchmark.results import Results
from searchlab.text import figure, printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table


def _forgive_characters() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def console() -> Console:
    from rich.console import Console

    _forgive_characters()
    return Console(
        markup=False,
        highlight=False,
        emoji=False,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        width=None if sys.stdout.isatty() else 120,
    )


def table(*headings: str, numeric: tuple[str, ...] = ()) -> Table:
    from rich import box
    from rich.table import Table

    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        made.add_column(heading, justify="right" if heading in numeric else "left")
    return made


def print_results(results: Results, brief: bool = False) -> None:
    """Every test, then each distinct failure once. Staff see the hidden tests too.

    With `brief`, only the score and the first failure. Importing rich would slow each grading.
    """
    lines, failures = [], dict[str, list[str]]()
    for test in results.tests:
        verdict = "pass" if test.passed else "slow" if test.fault in ("slow", "nodes") else "FAIL"
        points = f"{figure(test.score)}/{figure(test.max_score)}"
        lines.append(
            click.style(verdict, "green" if test.passed else "red", bold=not test.passed)
            + printable(f"  {test.number:<5}{points:>8}  {test.name}")
            + click.style("  (hidden)", dim=True) * (test.visibility != "visible")
        )
        if not test.passed or ("\n" in test.output and not brief):
            failures.setdefault(test.output, []).append(test.number)
    feedback = [
        click.style(f"\nTest{'s' * (len(numbers) > 1)} {', '.join(numbers)}\n", bold=True)
        + textwrap.indent(printable(output), "    ")
        for output, numbers in failures.items()
    ]
    score = click.style(f"Score: {figure(results.score)} of {figure(results.max_score)}", bold=True)
    if results.grader_fault:
        lines += [*feedback, "", printable(results.summary())]
    elif brief:
        lines = [score, *feedback[:1]]
    else:
        lines += [*feedback, "", printable(results.summary()), score]
    _forgive_characters()
    is_wanted = sys.stdout.isatty() or bool(os.environ.get("FORCE_COLOR"))
    click.echo("\n".join(lines), color=is_wanted and not os.environ.get("NO_COLOR"))


def print_as_student(results: Results, is_published: bool) -> None:
    """What Gradescope shows before the due date, or once marks are published."""
    seen = ["visible", *["after_due_date", "after_published"] * is_published]
    tests = [test for test in results.tests if test.visibility in seen]
    # Gradescope keeps the total back for as long as it keeps any test back.
    total = figure(results.score) if len(tests) == len(results.tests) else "-"
    parts = [f"Autograder score: {total} / {figure(results.max_score)}", results.summary()]
    for test in tests:
        heading = f"{test.number}) {test.name} ({figure(test.score)}/{figure(test.max_score)})"
        parts.append(f"{heading}\n{textwrap.indent(test.output, '    ')}".rstrip())
    _forgive_characters()
    click.echo(printable("\n\n".join(parts)))

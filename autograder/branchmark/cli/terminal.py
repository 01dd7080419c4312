"""Terminal output. Markup is off, so that a student's text stays text."""

from __future__ import annotations

import io
import os
import sys
import textwrap
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from branchmark.results import Results
from searchlab.text import figure, printable

if TYPE_CHECKING:
    from rich.table import Table


def console() -> Console:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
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


def print_results(results: Results) -> None:
    """Every test, then each distinct failure once. Staff see the hidden tests too."""
    report = Text()
    failures: dict[str, list[str]] = {}
    for test in results.tests:
        verdict = "pass" if test.passed else "slow" if test.fault in ("slow", "nodes") else "FAIL"
        points = f"{figure(test.score)}/{figure(test.max_score)}"
        report.append(verdict, "green" if test.passed else "bold red")
        report.append(printable(f"  {test.number:<5}{points:>8}  {test.name}"))
        report.append("\n" if test.visibility == "visible" else "  (hidden)\n", "dim")
        if not test.passed or "\n" in test.output:
            failures.setdefault(test.output, []).append(test.number)
    for output, numbers in failures.items():
        report.append(f"\nTest{'s' * (len(numbers) > 1)} {', '.join(numbers)}\n", "bold")
        report.append(textwrap.indent(printable(output), "    ") + "\n")
    report.append(f"\n{printable(results.summary())}\n")
    if not results.grader_fault:
        report.append(f"Score: {figure(results.score)} of {figure(results.max_score)}", "bold")
    console().print(report, soft_wrap=True)

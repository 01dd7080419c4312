"""The option `--interface`, which several commands share."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from branchmark.course import Assignment

option = click.option(
    "--interface",
    metavar="NAME",
    help="Take code with these signatures: aima, berkeley, the course's own, or none for ours."
    " By default, the assignment's setting.",
)


def chosen(assignment: Assignment, name: str | None) -> Assignment:
    """Under the option's interface, or else the setting's. Says which questions that leaves out."""
    from branchmark.course.adapting import with_interface
    from searchlab.text import listing

    adapted = with_interface(assignment, name)
    asked = {question.number for question in adapted.questions}
    if lost := [f"{q.number} ({q.title})" for q in assignment.questions if q.number not in asked]:
        click.echo(
            f"branchmark: the interface {name or assignment.settings.interface} cannot be asked"
            f" question{'s' * (len(lost) > 1)} {listing(lost)}, so {assignment.id} is marked"
            f" without {'them' if lost[1:] else 'it'}.",
            err=True,
        )
    return adapted


def explain_misfit(assignment: Assignment, given: Path) -> None:
    """For a submission in which no graded function was found: says which interface it fits."""
    from branchmark.course.interfaces import interface_of, interfaces_in, read_interface
    from branchmark.intake.work import names_defined
    from searchlab.text import listing

    defined, own = names_defined(assignment, given), interface_of(assignment)
    home = assignment.original or assignment
    functions = [name for question in home.settings.questions for name in question.functions]
    wanted = {"none": functions}
    for name, folder in interfaces_in(home.course.root).items():
        described = read_interface(folder).described
        found = filter(None, map(described.find, [*functions, *assignment.functions]))
        wanted[name] = [*dict.fromkeys(n for _, function in found for n in function.theirs)]
    fitting = [f"--interface {name}" for name in wanted if defined.intersection(wanted[name])]
    if fitting:
        hint = f"its names fit {listing(fitting, 'or')}"
    else:
        sought = (
            f"{'ours' if n == 'none' else n}: {', '.join(wanted[n])}" for n in wanted if wanted[n]
        )
        hint = f"it fits no interface. Looked for these names; {'; '.join(sought)}"
    under = f" in the signatures of {own.described.title}" if own else ""
    click.echo(f"branchmark: {given.name} has no graded function{under}; {hint}.", err=True)

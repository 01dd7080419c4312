"""Arguments and options that several commands share."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from branchmark.errors import UsageError

PATH = click.Path(path_type=Path)
COURSE_USED = "branchmark.course"


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


def _find_course(context: click.Context, _: click.Parameter, given: Path | None) -> Path | None:
    from branchmark.course.model import course_around

    context.meta[COURSE_USED] = found = given or course_around(Path.cwd())
    return found


assignment_id = click.argument("id")
assignment_ids = click.argument("ids", metavar="[ID]...", nargs=-1)
submission = click.argument("submission", type=PATH)
course = click.option(
    "--course",
    type=PATH,
    metavar="DIR",
    callback=_find_course,
    help="The course. By default, the one that holds this folder, or else the bundled one.",
)
out = click.option("--out", type=PATH, metavar="DIR", required=True, help="Where to write.")
jobs = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    default=_cores,
    metavar="N",
    help="Processes to use; all cores by default.",
)


def repair_seconds(default: int) -> Callable[[Any], Any]:
    return click.option(
        "--repair-seconds",
        type=click.IntRange(min=1),
        default=default,
        metavar="N",
        help=f"How long --repair searches for each function; {default} by default.",
    )


def check_repair_seconds(repairs: bool) -> None:
    source = click.get_current_context().get_parameter_source("repair_seconds")
    if source is click.core.ParameterSource.COMMANDLINE and not repairs:
        raise UsageError("--repair-seconds has no effect without --repair")

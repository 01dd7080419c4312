"""Arguments and options that several commands share."""

from __future__ import annotations

import os
from pathlib import Path

import click

PATH = click.Path(path_type=Path)


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


assignment_id = click.argument("id")
assignment_ids = click.argument("ids", metavar="[ID]...", nargs=-1)
submission = click.argument("submission", type=PATH)
course = click.option(
    "--course", type=PATH, metavar="DIR", help="A course of your own, not the bundled one."
)
out = click.option("--out", type=PATH, metavar="DIR", required=True, help="Where to write.")
jobs = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    default=_cores,
    metavar="N",
    help="Processes to use; all cores by default.",
)

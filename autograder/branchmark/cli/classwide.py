"""Options and a progress bar for the commands that run a whole class."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from branchmark.cli import options

export = click.argument("export", type=options.PATH)
scheduler = click.option(
    "--scheduler", metavar="ADDRESS", help="Run on this Dask cluster, such as tcp://head:8786."
)
unprotected = click.option(
    "--unprotected",
    is_flag=True,
    help="Run submissions even on a host that cannot keep them away from your files.",
)


@contextmanager
def progress_bar(label: str, log_seconds: float = 15) -> Iterator[Callable[[int, int], None]]:
    """Yields `show(done, total)`. Where there is no terminal, it logs a line now and then."""
    if not sys.stderr.isatty():
        logged = time.monotonic()

        def log(done: int, total: int) -> None:
            nonlocal logged
            if time.monotonic() - logged >= log_seconds:
                logged = time.monotonic()
                print(f"{label}: {done} of {total}", file=sys.stderr, flush=True)

        yield log
        return
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress(
        label, *columns, console=Console(stderr=True), transient=True, refresh_per_second=4
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)

from pathlib import Path

import click

from branchmark.cli import options
from branchmark.worksheets.kind import SIZES
from searchlab.text import count, printable

MAX_VERSIONS = 1000
MAX_TITLE = 80


class _ListingKinds(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from branchmark.worksheets.writing import offered_kinds

        with formatter.section("Kinds, beside a course's own"):
            formatter.write_dl([(name, kind.title) for name, kind in offered_kinds([]).items()])


@click.command("worksheet", cls=_ListingKinds)
@click.argument("kinds", metavar="KIND...", nargs=-1, required=True)
@options.out
@click.option(
    "--versions",
    type=click.IntRange(1, MAX_VERSIONS),
    default=1,
    metavar="N",
    help="How many different, equally hard versions.",
)
@click.option("--seed", metavar="S", help="Any text. The course's seed by default.")
@click.option("--size", type=click.Choice(SIZES, case_sensitive=False), default="medium")
@click.option("--title", default="Worksheet", metavar="TEXT", help="Heads every page.")
@options.course
def command(
    kinds: tuple[str, ...],
    out: Path,
    versions: int,
    seed: str | None,
    size: str,
    title: str,
    course: Path | None,
) -> None:
    """Write exercises to print, and their worked key.

    Writes worksheet.html, key.html and key.json.

    Example: branchmark worksheet alphabeta astar --versions 4 --seed quiz-2 --out quiz
    """
    from branchmark.course import load_course
    from branchmark.worksheets import writing

    if len(title) > MAX_TITLE:
        raise click.BadParameter(f"it has over {MAX_TITLE} characters.", param_hint="--title")
    loaded = load_course(course)
    chosen = writing.find_kinds(loaded, kinds)
    writing.check_folder(out, writing.WORKSHEET)
    seed = loaded.settings.seed if seed is None else seed
    writing.write_worksheets(out, title, writing.choose_items(chosen, size, seed, versions))
    print(f"{count(versions, 'version')} of {count(len(chosen), 'page')}.")
    for warning in writing.seed_warning(seed):
        print(warning)
    print(printable(f"Students: {out / writing.WORKSHEET}\nKey: {out / writing.KEY}"))

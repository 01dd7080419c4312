from pathlib import Path

import click

from branchmark.cli import interfaces, options
from branchmark.errors import UsageError
from searchlab.text import listing, printable


@click.command("debug")
@options.assignment_id
@options.submission
@click.option(
    "--from",
    "results",
    type=options.PATH,
    metavar="RESULTS",
    help="Replay the failures in this results.json. Without it, the code is graded afresh.",
)
@click.option(
    "--student",
    metavar="WHO",
    help="SUBMISSION is a class's export: take the code and recorded results of this name, ID or"
    " email.",
)
@click.option("--test", metavar="NUMBER", help="The test to replay. Without it, they are listed.")
@click.option(
    "--pdb", is_flag=True, help="Stop in pdb at the wrong step. Runs the code unconfined."
)
@click.option("--html", type=options.PATH, metavar="FILE", help="Draw the search in this page.")
@click.option("--tree", metavar="TEXT", help='A tree of your own: "[[3, 12], [2, 4]]".')
@click.option("--graph", metavar="TEXT", help='A graph of your own: "S>A 1, A>G 2; h A=2".')
@click.option("--board", metavar="TEXT", help='A board or grid of your own: "X.O/.O./..X".')
@click.option(
    "--function", metavar="NAME", help="The function to repair, or to run on a case of your own."
)
@click.option(
    "--repair",
    type=options.PATH,
    metavar="FILE",
    help="Search for a small edit that gives the function full marks, and write the result here.",
)
@options.repair_seconds(60)
@interfaces.option
@options.course
def command(
    id: str,
    submission: Path,
    results: Path | None,
    student: str | None,
    test: str | None,
    pdb: bool,
    html: Path | None,
    function: str | None,
    repair: Path | None,
    repair_seconds: int,
    interface: str | None,
    course: Path | None,
    **forms: str | None,
) -> None:
    """Replay a failure, down to the student's line.

    \b
    Examples:
      branchmark debug adversarial adversarial.py
      branchmark debug adversarial submissions.zip --student ada@example.edu
      branchmark debug adversarial adversarial.py --from results.json --test 2.3
      branchmark debug adversarial adversarial.py --test 2.3 --html search.html
      branchmark debug adversarial adversarial.py --test 2.1 --tree "[[3], [2, 9]]"
      branchmark debug adversarial adversarial.py --function alphabeta --repair fixed.py
    """
    from branchmark.cli import debug_repair
    from branchmark.cli.terminal import console
    from branchmark.course import load_course
    from branchmark.debug.own_cases import own_subject
    from branchmark.debug.session import open_session, read_stored

    loaded = load_course(course)
    assignment = interfaces.chosen(loaded.assignment(id), interface)
    own = [(form, text) for form, text in forms.items() if text is not None]
    if len(own) + bool(results) > 1:
        raise UsageError("give only one of --from, --tree, --graph and --board")
    if function and (test or not (own or repair)):
        raise UsageError(
            "--function goes with --tree, --graph or --board, in place of --test, or with --repair"
        )
    options.check_repair_seconds(bool(repair))
    if repair:
        if own or results:
            raise UsageError(
                "--repair grades afresh: leave out --from, --tree, --graph and --board"
            )
        if not (function or test):
            raise UsageError(f"--repair needs --function: {listing(assignment.functions, 'or')}")
        function = function and debug_repair.graded_name(assignment, function)
        debug_repair.check_target(repair, submission, html, loaded.root)
    if html and (html.is_dir() or (html.exists() and html.suffix not in (".html", ".htm"))):
        raise UsageError(f"--html needs a page of its own, and would overwrite {html}")
    stored = read_stored(assignment, results) if results else None
    terminal = console()

    def say(paragraph: str, style: str) -> None:
        if paragraph:
            terminal.print(paragraph, style=style, soft_wrap=True, end="\n\n")

    seed_name, private = None, (submission.resolve(),) if student is not None else ()
    if student is not None:
        from branchmark.debug.from_export import open_students_work

        work = open_students_work(assignment, submission, student)
        found = click.get_current_context().with_resource(work)
        submission, seed_name = found.given, found.seed_name
        remark = "" if stored or own or repair else f" {found.remark}"
        say(printable(found.heading + remark), "")
        stored = stored or found.results
    elif (submission / "submission_metadata.yml").is_file():
        raise UsageError(f"{submission} is a whole class's export; add --student")
    with open_session(assignment, submission, say, private) as session:
        session.html, session.pdb, session.seed_name = html, pdb, seed_name
        if repair:
            debug_repair.repair(session, function, test, repair, repair_seconds)
        elif own:
            plans = [session.plan(test)] if test else session.plans
            session.show(own_subject(plans, function, *own[0]), try_history=False)
        else:
            session.debug(stored, test)

"""The `branchmark` command. Each module in a `commands` package defines one `command`."""

from __future__ import annotations

import atexit
import gc
import importlib
import sys
import traceback
from pathlib import Path

import click

from branchmark import __version__
from branchmark.cli.options import COURSE_USED
from branchmark.errors import BranchmarkError, GraderFault, UsageError, suggest
from searchlab.text import printable


def _command_modules() -> dict[str, str]:
    root = Path(__file__).parents[1]
    files = [*root.glob("cli/commands/[a-z]*.py"), *root.glob("topics/*/commands/[a-z]*.py")]
    return {f.stem: ".".join(f.with_suffix("").relative_to(root.parent).parts) for f in files}


class _Commands(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_command_modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in (known := _command_modules()):
            raise UsageError(f"there is no command {cmd_name!r}; {suggest(cmd_name, known)}")
        found: click.Command = importlib.import_module(known[cmd_name]).command
        return found


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(__version__, message="branchmark %(version)s")
@click.pass_context
def app(context: click.Context) -> None:
    """Grade, audit and package the search assignments of an AI course.

    \b
    Examples:
      branchmark list
      branchmark init my-course --empty
      branchmark grade adversarial adversarial.py
      branchmark build adversarial --out dist
    """
    if context.invoked_subcommand is None:
        print(context.get_help())


@app.result_callback()
@click.pass_context
def _say_which_course(context: click.Context, /, status: int | None) -> int | None:
    """Last, and on stderr, so that a job's output and a refusal's one line keep their form."""
    if COURSE_USED in context.meta:
        from branchmark.course.model import course_name

        sys.stdout.flush()
        print(f"Used {printable(course_name(context.meta[COURSE_USED]))}.", file=sys.stderr)
    return status


def main(arguments: list[str] | None = None) -> int:
    """Returns the exit status. A command may return its own."""
    if arguments is None:
        # The process is ours and makes little garbage, so looking for it would only cost time.
        gc.set_threshold(300_000)
        atexit.register(gc.freeze)
    try:
        return app(arguments, prog_name="branchmark", standalone_mode=False) or 0
    except click.Abort:
        return 130
    except click.ClickException as error:
        return _complain(f"{error.format_message()} See --help.", UsageError.exit_status)
    except BranchmarkError as error:
        return _complain(str(error), error.exit_status)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _complain(f"{place}{error.strerror or error}", UsageError.exit_status)
    except Exception:
        traceback.print_exc()
        return _complain("this is a fault in Branchmark itself", GraderFault.exit_status)


def _complain(message: str, status: int) -> int:
    if composing := sys.modules.get("branchmark.course.composing"):
        message = composing.with_own_paths(message)
    print(f"branchmark: {printable(message)}", file=sys.stderr)
    return status

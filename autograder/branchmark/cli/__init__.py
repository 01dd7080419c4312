"""The `branchmark` command. Each module in `commands` defines one `command`, named after it."""

from __future__ import annotations

import importlib
import pkgutil
import sys
import traceback

import click

from branchmark import __version__
from branchmark.cli import commands
from branchmark.errors import BranchmarkError, GraderFault, UsageError, suggest
from searchlab.text import printable


class _Commands(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in (known := self.list_commands(ctx)):
            raise UsageError(f"there is no command {cmd_name!r}; {suggest(cmd_name, known)}")
        found: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return found


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(__version__, message="branchmark %(version)s")
@click.pass_context
def app(context: click.Context) -> None:
    """Grade, audit and package the search assignments of an AI course.

    \b
    Examples:
      branchmark list
      branchmark grade adversarial adversarial.py
      branchmark build adversarial --out dist
    """
    if context.invoked_subcommand is None:
        print(context.get_help())


def main(arguments: list[str] | None = None) -> int:
    """Returns the exit status. A command may return its own."""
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
    print(f"branchmark: {printable(message)}", file=sys.stderr)
    return status

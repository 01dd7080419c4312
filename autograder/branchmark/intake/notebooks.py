"""Turns a Jupyter notebook into the Python files that it stands for."""

from __future__ import annotations

import contextlib
import json
import re
import tokenize
from pathlib import Path

from branchmark.intake.limits import MAX_SOURCE_MEGABYTES, Unopenable
from branchmark.text_files import read_text
from searchlab.harness.loading import CELL

_WRITES = re.compile(
    r"\s*%%(?:writefile|file) +(-a +|--append +)?['\"]?(?:.*/)?(\w+\.py)['\"]? *\n"
)
# The cell magics whose body is Python, and runs in the notebook's own namespace.
_RUNS_PYTHON = re.compile(r"\s*%%(?:time|capture|prun)\b")
_TIMED = re.compile(r"(\s*)%time +")
_MAGIC = re.compile(r"(\s*)(?:[%!?]|[\w.]+\?+\s*$|\w+ *= *[%!]|pip3? +install\b)")


def is_notebook(path: Path) -> bool:
    """Also one that was renamed to end in .py."""
    with path.open("rb") as file:
        start = file.read(200)
    is_json = re.match(rb'\W*\{\s*"(cells|nbformat|metadata)"\s*:', start)
    return path.suffix.lower() == ".ipynb" or (path.suffix.lower() == ".py" and bool(is_json))


def files_of(notebook: Path, filename: str) -> dict[str, str]:
    """What its cells write with %%writefile, and, unless that is `filename`, its code as that."""
    written: dict[str, str] = {}
    script = []
    for number, cell in enumerate(_code_cells(notebook), 1):
        if writes := _WRITES.match(cell):
            name = filename if writes[2].lower() == filename.lower() else writes[2][-100:]
            written[name] = (written.get(name, "") if writes[1] else "") + cell[writes.end() :]
        elif not cell.lstrip().startswith("%%") or _RUNS_PYTHON.match(cell):
            script.append(CELL.format(number) + _without_magics(cell))
    return {filename: "\n".join(script)} | written


def _code_cells(notebook: Path) -> list[str]:
    try:
        cells = json.loads(read_text(notebook))["cells"]
        texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Unopenable("it is damaged, or is not a notebook") from error
    if sum(map(len, texts)) > MAX_SOURCE_MEGABYTES << 20:
        raise Unopenable(f"its code is larger than the limit of {MAX_SOURCE_MEGABYTES} MB")
    texts = [text.encode(errors="replace").decode().replace("\r\n", "\n") for text in texts]
    return [f"{text}\n" for text in texts]


def _without_magics(cell: str) -> str:
    """Only where a statement starts is `%` or `!` a command, and not an operator or text."""
    lines = cell.split("\n")[:-1]
    done = statement_ended = depth = 0

    def next_line() -> str:
        nonlocal done
        if done == len(lines):
            return ""
        if done == statement_ended:
            lines[done] = _as_python(lines[done])
        done += 1
        return f"{lines[done - 1]}\n"

    with contextlib.suppress(tokenize.TokenError, SyntaxError, ValueError):
        for token in tokenize.generate_tokens(next_line):
            if token.type == tokenize.OP:
                depth += (token.string in "([{") - (token.string in ")]}")
            elif token.type in (tokenize.NEWLINE, tokenize.NL) and not depth:
                statement_ended = token.start[0]
    return "\n".join([*lines, ""])


def _as_python(line: str) -> str:
    if timed := _TIMED.match(line):
        return timed[1] + line[timed.end() :]
    magic = _MAGIC.match(line)
    return f"{magic[1]}pass  # {line.strip()}" if magic else line

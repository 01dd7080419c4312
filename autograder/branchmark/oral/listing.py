"""The part of a student's code that one function needs, as it is printed."""

from __future__ import annotations

import ast
import io
import tokenize
import warnings
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import NamedTuple

from branchmark.course.code import Block, reach, split_blocks
from branchmark.text_files import read_text

_MOST_FILES, _MOST_TEXT = 50, 200_000
# Characters that fit across the page, and the most that are shown of one line.
_WIDTH, _LONGEST = 100, 300
MOST_ROWS = 200


class Row(NamedTuple):
    file: str
    number: int
    text: str

    @property
    def begins_definition(self) -> bool:
        return self.text.startswith(("def ", "class "))


class Module:
    """One of the student's files. It is only parsed here, never run."""

    def __init__(self, name: str, source: str) -> None:
        self.name, self.source, self.lines = name, source, source.split("\n")

    @cached_property
    def blocks(self) -> tuple[Block, ...]:
        with warnings.catch_warnings(), suppress(SyntaxError, ValueError, RecursionError):
            warnings.simplefilter("ignore")
            return split_blocks(self.source)
        return ()

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return [node for block in self.blocks for node in ast.walk(block.node)]

    @cached_property
    def _comments(self) -> dict[int, str]:
        with suppress(tokenize.TokenError, SyntaxError):
            tokens = tokenize.generate_tokens(io.StringIO(self.source).readline)
            return {each.start[0]: each.string for each in tokens if each.type == tokenize.COMMENT}
        return {}

    def bare(self, number: int, line: str) -> str:
        """This line, or a changed form of it, without its comment."""
        text = line.removesuffix(self._comments.get(number, "")).rstrip().expandtabs(4)
        return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"

    def rows(self, function: str, lines_run: Collection[str]) -> Iterator[Row]:
        """Each definition that ran, or that `function` names. No docstring, and no comment."""
        kinds = (ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign)
        blocks = [_without_locals(each) for each in self.blocks if isinstance(each.node, kinds)]
        latest = {name: block for block in blocks for name in block.defines}
        named = [latest[name].node for name in reach(latest.values(), [function]) if name in latest]
        prose = {number for node in self.nodes if _is_prose(node) for number in _span(node)}
        for block in self.blocks:
            span = _span(block.node)
            if block.node in named or any(f"{self.name}:{number}" in lines_run for number in span):
                for number in span:
                    text = self.bare(number, self.lines[number - 1])
                    if text and number not in prose:
                        yield Row(self.name, number, text)


def _without_locals(block: Block) -> Block:
    """A parameter may have the name of a function that it never calls."""
    parts = list(ast.walk(block.node))
    shared = {name for part in parts if isinstance(part, ast.Global) for name in part.names}
    own = {part.arg for part in parts if isinstance(part, ast.arg)}
    own |= {p.id for p in parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Store)}
    return block._replace(uses=block.uses - (own - shared))


def _is_prose(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(getattr(node.value, "value", None), str)


def _span(node: ast.AST) -> range:
    assert isinstance(node, ast.stmt)
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    return range(first, (node.end_lineno or first) + 1)


def read_modules(main: Path) -> dict[str, Module]:
    """The submitted file, then the modules beside it. One that is too long is left empty."""
    others = sorted(path for path in main.parent.rglob("*.py") if path != main and path.is_file())
    names = [path.relative_to(main.parent).as_posix() for path in [main, *others]]
    own = [name for name in names if not name.startswith("searchlab/")][:_MOST_FILES]
    sources = {name: read_text(main.parent / name) for name in own}
    return {name: Module(name, text * (len(text) <= _MOST_TEXT)) for name, text in sources.items()}


def height_of(rows: Collection[Row]) -> float:
    """In printed lines."""
    headings = len({row.file for row in rows})
    return headings + sum(ceil(len(r.text) / _WIDTH) + r.begins_definition / 2 for r in rows)


def line_called(where: str, main: str) -> str:
    file, _, number = where.rpartition(":")
    return f"line {number}" + f" of {file}" * (file != main)

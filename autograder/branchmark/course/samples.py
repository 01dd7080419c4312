"""Sample submissions. A sample's file holds only what it changes in the reference.

`samples/mistakes/<slug>.py` defines a known mistake: its docstring's first line is the name that
students see, and the rest is their next step. One that is in a check's catalogue has no docstring.
`<slug>--<style>.py` is the same mistake written another way. Diagnosis never uses it, so the
audit can test that the name carries over.

A comment such as `# kind: slip` says what mark a mistake deserves, in each function where it loses
points. `# kind of NAME: corner` says so for one function. `# also: SLUG, SLUG` lists the other
names that are true of it.
"""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from branchmark.course.code import Block, reach, read_blocks
from branchmark.course.model import Assignment
from branchmark.errors import CourseError, suggest
from branchmark.text_files import read_text
from searchlab.checking.feedback import Mistake
from searchlab.checking.marks import BANDS

_KIND = re.compile(r"(?mi)^#\s*kind(?:\s+of\s+(\w+))?\s*:\s*(\S*)")
_ALSO = re.compile(r"(?mi)^#\s*also\s*:(.*)")


@dataclass(frozen=True)
class Sample:
    assignment: Assignment
    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def slug(self) -> str | None:
        """The mistake that it makes, or None for a correct sample."""
        return self.name.partition("--")[0] if self.path.parent.name == "mistakes" else None

    @property
    def defines_mistake(self) -> bool:
        return self.slug == self.name

    @cached_property
    def _docstring(self) -> str:
        body = [block.node for block in read_blocks(self.path)]
        return ast.get_docstring(ast.Module(body, [])) or ""

    @property
    def has_words(self) -> bool:
        return bool(self._docstring)

    def other_names(self) -> set[str]:
        return set(re.findall(r"\w+", " ".join(_ALSO.findall(read_text(self.path)))))

    def mistake(self) -> Mistake:
        title, _, rest = self._docstring.partition("\n")
        if not rest.strip():
            raise CourseError(f"{self.path} needs a docstring: the mistake, then a next step")
        return Mistake(self.name, title.strip(), " ".join(rest.split()))

    def kinds(self) -> dict[str, str]:
        """The kind of fault that it states for each function that it changes, if any."""
        stated = {name: kind.lower() for name, kind in _KIND.findall(read_text(self.path))}
        functions = self.functions()
        known = [name for q in self.assignment.settings.questions for name in q.functions]
        for name, kind in stated.items():
            if kind not in BANDS:
                raise CourseError(f"{self.path}: there is no kind {kind!r}; {suggest(kind, BANDS)}")
            if name and name not in known:
                raise CourseError(f"{self.path}: {name!r} is not graded; {suggest(name, known)}")
        kinds = {name: stated.get(name, stated.get("")) for name in functions}
        return {name: kind for name, kind in kinds.items() if kind}

    @cached_property
    def _parts(self) -> tuple[list[Block], list[Block]]:
        """What stays of the reference, and what the sample adds after it."""
        own = [
            block
            for block in read_blocks(self.path)
            if not block.is_docstring and not block.imports_from("__future__")
        ]
        reference = read_blocks(self.assignment.reference)
        borrowed = {alias.name for block in own for alias in block.imports_from(self.assignment.id)}
        replaced = self._defined(own) - borrowed
        for block in reference:
            if not isinstance(block.node, ast.FunctionDef):
                replaced -= block.uses
        kept = [
            block
            for block in reference
            if not (isinstance(block.node, ast.FunctionDef) and block.node.name in replaced)
        ]
        return kept, own

    @staticmethod
    def _defined(blocks: list[Block]) -> set[str]:
        imports = (ast.Import, ast.ImportFrom)
        return {name for b in blocks if not isinstance(b.node, imports) for name in b.defines}

    def source(self) -> str:
        """The whole submission. `from <id> import name` stands for the reference's own `name`."""
        kept, own = self._parts
        texts = [block.text for block in kept] + ["\n"]
        for block in own:
            aliases = block.imports_from(self.assignment.id)
            renamed = [f"{alias.asname} = {alias.name}\n" for alias in aliases if alias.asname]
            texts += renamed if aliases else [block.text]
        return "".join(texts)

    def functions(self) -> list[str]:
        """The graded functions whose behaviour it can change."""
        kept, own = self._parts
        changed = self._defined(own)
        return [name for name in self.assignment.functions if reach(kept, [name]) & changed]

    def write(self, folder: Path) -> Path:
        path = folder / self.assignment.filename
        path.write_text(self.source(), encoding="utf-8")
        return path

    def load(self) -> dict[str, Any]:
        return self.assignment.load(self.source(), self.path)


def samples_of(assignment: Assignment) -> list[Sample]:
    """The correct samples, then the mistakes."""
    return [
        Sample(assignment, path)
        for kind in ("correct", "mistakes")
        for path in sorted(assignment.folder.glob(f"samples/{kind}/*.py"))
    ]

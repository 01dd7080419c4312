"""The bundled samples, cut down to the functions that a homework grades."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from branchmark.course.code import Block, reach
from branchmark.course.composing.reference import LentReference
from branchmark.course.composing.statements import (
    Namespace,
    defined_by,
    is_import,
    joined,
    read_statements,
    rewritten,
    with_words,
)
from branchmark.course.model import Assignment
from branchmark.course.samples import Sample, samples_of
from branchmark.text_files import read_text
from searchlab.text import listing

_EXCERPT = "# excerpt: its fault may show only in a function that is not graded here\n"
_KIND = re.compile(r"(?mi)^#\s*kind\b.*:.*\n")


def is_excerpt(sample: Sample) -> bool:
    return _EXCERPT in read_text(sample.path)


class _LentSample:
    def __init__(self, sample: Sample, reference: LentReference) -> None:
        self.sample, self.reference, self.loan = sample, reference, reference.loan
        id, blocks = self.loan.source.id, read_statements(sample.path)
        self._borrowed = [block for block in blocks if block.imports_from(id)]
        self._own = [
            b for b in blocks if not b.imports_from(id) and not b.imports_from("__future__")
        ]
        changed = defined_by(block for block in self._own if not is_import(block))
        self.functions = [f for f in self.loan.names if reach(reference.whole, [f]) & changed]

    @property
    def is_whole(self) -> bool:
        return bool(self.functions) and set(self.sample.functions()) <= set(self.functions)

    def kinds(self) -> str:
        kinds = self.sample.kinds()
        stated = [name for name in self.functions if name in kinds]
        lines = [f"# kind of {self.loan.names[name]}: {kinds[name]}\n" for name in stated]
        return "".join([*lines, *(f"# also: {n}\n" for n in sorted(self.sample.other_names()))])

    def code(self, homework: str, namespace: Namespace) -> str:
        reference = self.reference
        borrowed = [
            block._replace(uses=frozenset([block.imports_from(self.loan.source.id)[0].name]))
            for block in self._borrowed
        ]
        # A function may be handed what its question needs, and so rely on it without naming it.
        needed = self.loan.needs & defined_by(self._own)
        wanted = reach([*reference.whole, *borrowed, *self._own], [*self.functions, *needed])
        own = [block for block in self._own if block.defines & wanted]
        borrowed = [block for block in borrowed if block.defines & wanted]
        # It brings along whatever it uses of the reference that the homework left behind.
        lacked = [b for b in reference.whole if b.defines & (wanted - reference.names.keys())]
        every = [*lacked, *own, *borrowed]
        names, _ = namespace.admit(every, self.loan.source.id, reference.names, ())
        borrowing = ""
        for block in borrowed:
            (alias,), (real,) = block.defines, block.uses
            ending = f" as {names[alias]}" * (alias != real)
            borrowing += f"\nfrom {homework} import {names[real]}{ending}\n"

        def text(blocks: list[Block]) -> str:
            return joined(rewritten(block, names) for block in blocks)

        first = text([*lacked, *filter(is_import, own)])
        return _KIND.sub("", first + borrowing + text([b for b in own if not is_import(b)]))


def _docstring(lent: list[_LentSample]) -> str:
    """Where two assignments word one mistake differently, it says which words are for which."""
    titles: dict[str, None] = {}
    steps: dict[str, list[str]] = {}
    for each in [each for each in lent if each.functions] or lent[:1]:
        _, title, step = (_in_names(part, each) for part in each.sample.mistake())
        titles[title] = None
        steps.setdefault(step, []).extend(f"`{each.loan.names[f]}`" for f in each.functions)
    advice = " ".join(
        f"For {listing(functions, 'or')}: {step}" if len(steps) > 1 else step
        for step, functions in steps.items()
    )
    text = f"{' / '.join(titles)}\n\n{textwrap.fill(advice, 100, break_on_hyphens=False)}\n"
    return '"""' + text.replace("\\", "\\\\") + '"""\n'


def _in_names(text: str, lent: _LentSample) -> str:
    return re.sub(r"`[^`]*`", lambda code: with_words(code[0], lent.loan.names), text)


def lent_samples(
    homework: Assignment, references: list[LentReference], whole: list[Block]
) -> Iterator[tuple[Path, str]]:
    """Samples of one name become one, which starts with the homework's own if it has one.

    A mistake that bears on none of the functions keeps its docstring, since a judge may model it.
    """
    groups: dict[Path, list[_LentSample]] = {}
    for reference in references:
        source = reference.loan.source
        styles = source.folder.glob("samples/styles.py")
        for sample in [*samples_of(source), *(Sample(source, path) for path in styles)]:
            lent, inside = _LentSample(sample, reference), sample.path.relative_to(source.folder)
            if inside.parent.name == "samples":
                inside = inside.with_stem(f"styles--{'-'.join(lent.loan.names.values())[:60]}")
            if lent.functions or (sample.defines_mistake and sample.has_words):
                groups.setdefault(homework.folder / inside, []).append(lent)
    for path, group in groups.items():
        text = read_text(path) + "\n" if path.is_file() else ""
        worded = [lent for lent in group if lent.sample.defines_mistake and lent.sample.has_words]
        if not text and worded:
            text = _docstring(worded)
        if group[0].sample.slug and not path.is_file() and not any(e.is_whole for e in group):
            text += _EXCERPT
        namespace = Namespace([*whole, *read_statements(path)])
        for lent in (lent for lent in group if lent.functions):
            text += f"\n{lent.kinds()}{lent.code(homework.id, namespace)}"
        yield path, text

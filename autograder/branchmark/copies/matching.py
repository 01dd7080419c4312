"""Finds the submissions that hold a known source, however many of the class do."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from branchmark.copies.sources import Source
from branchmark.course.code import split_blocks
from branchmark.reports.findings import Author
from branchmark.reports.similarity import Line, mark_shared, passages_of

# A match is nearly all of a short text, or most of a long one. About 12 passages make a line.
NEARLY_ALL, _SHORT = 0.85, 120
MOST, _LONG = 0.6, 400
# Below this, everyone's version of a function is the same.
_LEAST_FUNCTION = 60
# Last term's copy of the reference must not stand in for the reference.
_LEAD_OF_PUBLISHED = 1.25
MAX_SHOWN = 30


@dataclass
class Copy:
    author: Author
    # The part of the shorter text's own code that the other has too.
    share: float
    # The definitions of a published source that the submission has nearly whole.
    definitions: list[str]
    # The submission's lines and the source's. Only the first few copies have them.
    sides: tuple[list[Line], list[Line]] | None = None


class Spread(NamedTuple):
    """One source, and the submissions that are nearest to it, the closest first."""

    source: Source
    copies: list[Copy]


class Copies(NamedTuple):
    spreads: list[Spread]
    published: int
    known: int


class _Print:
    """A source's passages, without those of the starter file."""

    def __init__(self, source: Source, starter: set[int]) -> None:
        self.source, self.passages = source, passages_of(source.text) - starter
        self.definitions: dict[str, set[int]] = {}
        for block in split_blocks(source.text) if source.is_published else ():
            if isinstance(block.node, ast.FunctionDef | ast.ClassDef):
                own = passages_of(block.text) - starter
                if len(own) >= _LEAST_FUNCTION:
                    self.definitions[block.node.name] = own

    def match(self, author: Author, own: set[int]) -> tuple[float, Copy] | None:
        """How much it explains of a submission with these passages, if that is enough to tell."""
        shared = len(own & self.passages)
        if shared < _SHORT:
            return None
        share = shared / min(len(own), len(self.passages))
        whole = {
            name: len(passages)
            for name, passages in self.definitions.items()
            if len(own & passages) >= NEARLY_ALL * len(passages)
        }
        needed = MOST if shared >= _LONG else NEARLY_ALL
        if share < needed and sum(whole.values()) < _SHORT:
            return None
        weight = shared * (_LEAD_OF_PUBLISHED if self.source.is_published else 1)
        return weight, Copy(author, share, list(whole))


def find_copies(
    authors: Sequence[Author],
    source_of: Callable[[Author], str],
    stub: str,
    sources: Sequence[Source],
) -> Copies:
    """Lists each author once at most, under the source that explains most of their code."""
    starter = passages_of(stub)
    prints = [_Print(source, starter) for source in sources]
    found: dict[_Print, list[Copy]] = {each: [] for each in prints}
    for author in authors:
        own = passages_of(source_of(author)) - starter
        matches = [(*match, each) for each in prints if (match := each.match(author, own))]
        if matches:
            _, copy, nearest = max(matches, key=lambda match: match[0])
            found[nearest].append(copy)
    for copies in found.values():
        copies.sort(key=lambda copy: -copy.share)
    # Each source has its closest copy shown before any has its second.
    ranked = [(n, copy, each) for each in prints for n, copy in enumerate(found[each])]
    for _, copy, each in sorted(ranked, key=lambda row: (row[0], -row[1].share))[:MAX_SHOWN]:
        text = source_of(copy.author)
        both = passages_of(text) & each.passages
        copy.sides = mark_shared(text, both, stub), mark_shared(each.source.text, both, stub)
    spreads = [Spread(each.source, copies) for each, copies in found.items() if copies]
    published = sum(source.is_published for source in sources)
    spreads.sort(key=lambda spread: -len(spread.copies))
    return Copies(spreads, published, len(sources) - published)

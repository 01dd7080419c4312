"""Finds the pairs of submissions that share the most code, with copydetect's fingerprints.

Its own score would rank the textbook first. Here a passage counts for less the more students have
it, and for nothing if the starter file has it.
"""

from __future__ import annotations

import ast
import hashlib
import importlib.util
import io
import math
import re
import warnings
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from branchmark.reports.findings import Author
from searchlab.text import count

# In characters, once spaces and comments are gone and each name is one letter: about two lines.
_PASSAGE = 25
# With less of its own than this, about five lines, a file is like any other.
_LEAST_SHARED = 60
_MAX_CHARACTERS = 200_000
# In a small class a few copies must not pass for the textbook.
_FEW = 5
_COMMON_SHARE = 0.25
_CONTEXT_LINES = 3
# Trailing commas, and all round brackets but the one that opens a call.
_PUNCTUATION = re.compile(r",(?=\s*[)\]}])|(?<![\w)\]])\(|\)")
THRESHOLD = 0.5
MAX_PAIRS = 20

_passages: dict[bytes, array[int]] = {}


class Line(NamedTuple):
    # 0 stands for lines that are left out.
    number: int
    text: str
    is_shared: bool = False


class Side(NamedTuple):
    author: Author
    lines: list[Line]


class Pair(NamedTuple):
    # The part of the shorter file's own code that the other has too.
    share: float
    sides: tuple[Side, Side]


class Leads(NamedTuple):
    pairs: list[Pair]
    # How many reach the threshold, listed or not.
    found: int


def is_available() -> bool:
    return importlib.util.find_spec("copydetect") is not None


def find_leads(authors: Sequence[Author], source_of: Callable[[Author], str], stub: str) -> Leads:
    """`source_of` is called again for the pairs shown, so that no source need be kept."""
    import numpy as np

    starter = passages_of(stub)
    prints = [np.fromiter(passages_of(source_of(author)) - starter, np.int64) for author in authors]
    if len(prints) < 2:
        return Leads([], 0)
    passages, holders = np.unique(np.concatenate(prints), return_counts=True)
    common = max(_FEW, math.ceil(_COMMON_SHARE * len(authors)))
    weights = np.where(holders > common, 0, 1 / np.maximum(holders - 1, 1) ** 0.5)
    places = [np.searchsorted(passages, own) for own in prints]
    places = [own[weights[own] > 0] for own in places]
    sizes = np.array([weights[own].sum() for own in places])
    owners = np.repeat(np.arange(len(places)), [len(own) for own in places])
    everything = np.concatenate(places)
    scored = []
    for first, own in enumerate(places):
        held = np.zeros(len(passages), bool)
        held[own] = True
        shared = held[everything]
        amounts = np.bincount(owners[shared], weights[everything[shared]], len(places))
        lengths = np.bincount(owners[shared], minlength=len(places))
        shares = amounts / np.maximum(np.minimum(sizes, sizes[first]), 1e-9)
        for second in np.flatnonzero((shares >= THRESHOLD) & (lengths >= _LEAST_SHARED)).tolist():
            if second > first:
                scored.append((round(float(shares[second]), 2), amounts[second], first, second))
    pairs = []
    for share, _, first, second in sorted(scored, key=lambda s: (-s[0], -s[1]))[:MAX_PAIRS]:
        both = set(passages[np.intersect1d(places[first], places[second])].tolist())
        left, right = (
            Side(authors[n], mark_shared(source_of(authors[n]), both, stub))
            for n in (first, second)
        )
        pairs.append(Pair(share, (left, right)))
    return Leads(pairs, len(scored))


def passages_of(source: str) -> set[int]:
    """Remembered, since each file is compared with the class and then with the known sources."""
    digest = hashlib.sha256(ascii(source).encode()).digest()
    if digest not in _passages:
        _passages[digest] = array("q", fingerprint_of(source).hashes)
    return set(_passages[digest])


# One file is often shown beside several others.
@lru_cache(maxsize=8)
def fingerprint_of(source: str) -> Any:
    from copydetect import CodeFingerprint

    code = io.StringIO(_without_trimmings(source[:_MAX_CHARACTERS]))
    made = CodeFingerprint("submission.py", _PASSAGE, 1, language="python", fp=code)
    # A passage that runs on into the next definition tells only of their order.
    seams = [found.start() for found in re.finditer("defF|classO", made.filtered_code)]
    straddling = {start for seam in seams for start in range(seam - _PASSAGE + 1, seam)}
    made.hashes = {each for each, starts in made.hash_idx.items() if set(starts) - straddling}
    return made


def _without_trimmings(source: str) -> str:
    """Blanks what is cheap to change: docstrings, imports, types, and a formatter's punctuation.

    Every line stays where it is.
    """
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        nodes = []
    # A node's columns count bytes.
    lines = [bytearray(line, "utf-8", "replace") for line in source.split("\n")]
    for node in nodes:
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if isinstance(node, ast.stmt) and (
            is_text or isinstance(node, ast.Import | ast.ImportFrom)
        ):
            _blank(lines, node)
        elif kind := getattr(node, "annotation", None) or getattr(node, "returns", None):
            _blank(lines, kind, b"->: ")
    text = _PUNCTUATION.sub(" ", b"\n".join(lines).decode(errors="replace"))
    # The lexer drops blank lines at the start, which would shift every offset.
    return " " + text


def _blank(lines: list[bytearray], node: ast.stmt | ast.expr, lead_in: bytes = b"") -> None:
    for number, line in enumerate(lines[node.lineno - 1 : node.end_lineno], node.lineno):
        start = len(line[: node.col_offset].rstrip(lead_in)) if number == node.lineno else 0
        span = slice(start, node.end_col_offset if number == node.end_lineno else None)
        line[span] = b" " * len(line[span])


def mark_shared(source: str, shared: set[int], stub: str) -> list[Line]:
    """A line is marked if most of it lies in shared passages, and the stub does not have it."""
    source = source[:_MAX_CHARACTERS]
    fingerprint = fingerprint_of(source)
    covered = bytearray(len(fingerprint.filtered_code))
    for passage in shared:
        for start in fingerprint.hash_idx[passage]:
            covered[start : start + _PASSAGE] = b"\1" * _PASSAGE
    # Each row says how many characters had been dropped before that place in the filtered code.
    places, dropped = fingerprint.offsets.T.tolist()
    # copydetect's count is too low at the name of a class.
    dropped = list(accumulate(dropped, max))
    ends = list(accumulate(len(line) + 1 for line in fingerprint.raw_code.split("\n")))
    votes = [0] * len(ends)
    for place, is_shared in enumerate(covered):
        row = min(bisect_left(places, place), len(places) - 1)
        line = min(bisect_right(ends, place + dropped[row]), len(ends) - 1)
        votes[line] += 1 if is_shared else -1
    given = set(map(_bare, stub.split("\n")))
    lines = enumerate(zip(source.rstrip().split("\n"), votes), 1)
    marked = [Line(n, text, vote > 0 and _bare(text) not in given) for n, (text, vote) in lines]
    return _fold(marked)


def _bare(line: str) -> str:
    return line.partition("#")[0].strip()


def _fold(lines: list[Line]) -> list[Line]:
    """Keeps the shared lines, and a few around them."""
    reach = range(-_CONTEXT_LINES, _CONTEXT_LINES + 1)
    near = {line.number + step for line in lines if line.is_shared for step in reach}
    folded: list[Line] = []
    for is_near, group in groupby(lines, lambda line: line.number in near):
        run = list(group)
        is_kept = is_near or len(run) <= _CONTEXT_LINES
        folded += run if is_kept else [Line(0, f"[{count(len(run), 'other line')}]")]
    return folded

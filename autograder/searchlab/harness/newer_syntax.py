"""Finds syntax that an older Python cannot read, and well-known names that it lacks.

It scans the text, and so works on the older Python too, whose parser gives no reason. On a newer
one, `ast.parse` with a `feature_version` would pass the f-strings of 3.12.
"""

from __future__ import annotations

import ast
import contextlib
import keyword
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from warnings import catch_warnings, simplefilter

from searchlab.harness.own_files import OwnFiles, read_text
from searchlab.text import printable

Version = tuple[int, int]


class Feature(NamedTuple):
    since: Version
    what: str
    instead: str


class Use(NamedTuple):
    line: int
    last_line: int
    feature: Feature


_BEFOREHAND = "Work the value out on a line of its own, before the f-string."
_SAME_QUOTES = Feature(
    (3, 12),
    "Using an f-string's own quotes inside its braces",
    """Use the other kind inside: f"{d['a']}".""",
)
_BACKSLASH = Feature((3, 12), "A backslash inside an f-string's braces", _BEFOREHAND)
_COMMENT = Feature((3, 12), "A comment inside an f-string's braces", "Move the comment out.")
_LINE_BREAK = Feature((3, 12), "A line break inside an f-string's braces", _BEFOREHAND)
_DEEP_FORMAT = Feature((3, 12), "A format that nests three levels of braces", _BEFOREHAND)
_SPACED = Feature((3, 12), "A space after `!r`, `!s` or `!a`", "Remove the space.")
_TEMPLATE = Feature((3, 14), "A t-string", "Use an f-string.")

_GENERIC = r"(?:\b(?:def|class)|^[ \t]*type)[ \t]+\w+[ \t]*\["
_KEYWORD = "|".join([*keyword.kwlist, "case", "match"])
# These are matched once strings and comments are out of the way.
_PATTERNS = {
    r"^[ \t]*except[ \t]*\*": Feature((3, 11), "`except*`", "Use a plain `except`."),
    rf"(?:\b(?!(?:{_KEYWORD})\[)\w+|[\])])\[(?:[^\[\](){{}}]{{0,200}},)?\s*\*": Feature(
        (3, 11), "A `*` inside an index", "Put round brackets around it: d[(*a, b)]."
    ),
    r"[(,]\s*\*\w+[ \t]*:[ \t]*\*": Feature((3, 11), "A `*` in an annotation", "Leave it out."),
    rf"{_GENERIC}[^\]()]{{0,200}}=": Feature(
        (3, 13), "A default for a type parameter", "Leave it out."
    ),
    r"^[ \t]*type[ \t]+(?!(?:in|is|and|or|if|not)\b)\w+[ \t]*[=\[]": Feature(
        (3, 12), "The `type` statement", "Use a plain assignment."
    ),
    r"\b(?:def|class)[ \t]+\w+[ \t]*\[": Feature(
        (3, 12), "A type parameter in square brackets", "Use `typing.TypeVar`, or leave it out."
    ),
    # Python 2's `except Error, e:` is another matter.
    r"^[ \t]*except\*?[ \t]+[\w.]+(?:[ \t]*,[ \t]*(?:\w+\.\w|[A-Z])[\w.]*)+[ \t,]*:": Feature(
        (3, 14), "`except` with several errors and no brackets", "Write `except (A, B):`."
    ),
}
_NEXT = re.compile(
    r"""(?P<comment>\#.*)|(?P<prefix>\b[rbuftRBUFT]{1,2})?(?P<quote>'''|\"\"\"|'|")|[^\w\s]"""
)
_LITERAL_END = re.compile(r"[\\{}'\"\n]")
_CONVERSION = re.compile(r"![rsa](\s*)")


# What the standard library has gained, of the things that a search might use.
_GAINED = {
    11: """contextlib.chdir datetime.UTC enum.StrEnum math.cbrt math.exp2 operator.call tomllib
        typing.LiteralString typing.Never typing.NotRequired typing.Required typing.Self
        typing.TypeVarTuple typing.Unpack typing.assert_never typing.assert_type
        typing.reveal_type""",
    12: """itertools.batched math.sumprod random.binomialvariate typing.TypeAliasType
        typing.override""",
    13: "copy.replace math.fma typing.ReadOnly typing.TypeIs warnings.deprecated",
    14: """annotationlib functools.Placeholder heapq.heapify_max heapq.heappop_max
        heapq.heappush_max heapq.heappushpop_max heapq.heapreplace_max operator.is_none
        operator.is_not_none""",
}
ADDED = {name: (3, minor) for minor, names in _GAINED.items() for name in names.split()}


class _Broken(Exception):
    """No Python could read on from here."""


class _Scanner:
    """Reads strings as Python 3.12 does, and notes what in them is new."""

    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self.uses: list[Use] = []
        self._inside: list[Feature] = []
        self._strings = 0

    def code(self, kept: list[str], in_braces: bool = False) -> None:
        """Adds to `kept` the code, with no comments and with empty strings, line for line."""
        depth = 0
        while found := _NEXT.search(self.text, self.at):
            kept.append(self.text[self.at : found.start()])
            self.at, mark = found.end(), found[0]
            if found["quote"]:
                self._string(found)
                lines = self.text.count("\n", found.start(), self.at)
                kept.append('"""' + "\n" * lines + '"""')
            elif found["comment"]:
                self._inside += [_COMMENT] * in_braces
            elif in_braces and not depth and self._ends_expression(mark):
                self.at = found.start()
                return
            else:
                depth += (mark in "([{") - (mark in ")]}")
                kept.append(mark)
        if in_braces:
            raise _Broken
        kept.append(self.text[self.at :])

    def _ends_expression(self, mark: str) -> bool:
        return mark in ":}" or (mark == "!" and not self.text.startswith("=", self.at))

    def _string(self, opening: re.Match[str]) -> None:
        prefix, quote = (opening["prefix"] or "").lower(), opening["quote"]
        self._inside += [_TEMPLATE] * ("t" in prefix)
        self._strings += 1
        self._literal(quote, prefix, 0)
        self._strings -= 1
        if self._inside and not self._strings:
            first, last = (self.text.count("\n", 0, at) + 1 for at in (opening.start(), self.at))
            self.uses += [Use(first, last, feature) for feature in dict.fromkeys(self._inside)]
            self._inside = []

    def _literal(self, quote: str, prefix: str, level: int) -> None:
        """Goes past the closing quote, or, in the format of `level` braces, the closing brace."""
        text, has_fields = self.text, "f" in prefix or "t" in prefix
        while found := _LITERAL_END.search(text, self.at):
            self.at, mark = found.end(), found[0]
            if text.startswith(quote, found.start()):
                if level:
                    break
                self.at = found.start() + len(quote)
                return
            if mark == "\n" and len(quote) == 1:
                break
            if mark == "\\":
                if has_fields and "r" not in prefix and text.startswith("N{", self.at):
                    self.at = max(text.find("}", self.at) + 1, self.at)
                elif not text.startswith(("{", "}"), self.at):
                    self.at += 1
            elif has_fields and mark in "{}":
                if not level and text.startswith(mark, self.at):
                    self.at += 1
                elif mark == "{":
                    self._field(quote, prefix, level + 1)
                elif level:
                    return
                else:
                    break
        raise _Broken

    def _field(self, quote: str, prefix: str, level: int) -> None:
        start, kept = self.at, list[str]()
        self.code(kept, in_braces=True)
        written = self.text[start : self.at]
        signs = {_SAME_QUOTES: quote in written, _BACKSLASH: "\\" in written}
        signs |= {_LINE_BREAK: len(quote) == 1 and "\n" in written, _DEEP_FORMAT: level > 2}
        if conversion := _CONVERSION.match(self.text, self.at):
            self.at, signs[_SPACED] = conversion.end(), bool(conversion[1])
        features = [feature for feature, is_used in signs.items() if is_used]
        if features and not _is_expression("".join(kept).rstrip().removesuffix("=")):
            raise _Broken  # A brace was left open, and what follows it is not code.
        self._inside += features
        self.at += 1
        if self.text.startswith(":", self.at - 1):
            self._literal(quote, prefix, level)
        elif not self.text.startswith("}", self.at - 1):
            raise _Broken


def _parse(source: str) -> ast.AST:
    with catch_warnings():
        simplefilter("ignore")
        return ast.parse(source)


def _is_expression(text: str) -> bool:
    try:
        _parse(f"({text}\n)")
    except (SyntaxError, ValueError, MemoryError):
        return False
    return True


def newer_than(version: Version, source: str) -> list[Use]:
    """What that Python cannot read, in the order of the lines."""
    scanner, kept = _Scanner(source), list[str]()
    with contextlib.suppress(_Broken, RecursionError):
        scanner.code(kept)
    uses, code = scanner.uses, "".join(kept)
    for pattern, feature in _PATTERNS.items():
        for found in re.finditer(pattern, code, re.MULTILINE):
            first, last = (code.count("\n", 0, at) + 1 for at in found.span())
            uses.append(Use(first, last, feature))
    return sorted((use for use in uses if use.feature.since > version), key=lambda use: use.line)


def explain_syntax_error(error: SyntaxError) -> str:
    """The cause, if it is that this Python is too old for the line. Otherwise ''."""
    with contextlib.suppress(OSError, ValueError):
        for use in newer_than(sys.version_info[:2], read_text(Path(error.filename or ""))):
            # After a quote that it misreads, an old Python may complain of a later line.
            if use.line <= (error.lineno or 0) <= use.last_line or (
                use.line < (error.lineno or 0) and use.feature is _SAME_QUOTES
            ):
                return too_old(*use.feature)
    return ""


def _needs(since: Version, what: str) -> str:
    return f"{what} needs Python {since[0]}.{since[1]}"


def too_old(since: Version, what: str, instead: str = "") -> str:
    here = "{}.{}".format(*sys.version_info)
    return f"{_needs(since, what)}, but these tests run on Python {here}. {instead}".strip()


def warnings_for(solution: Path, python: str) -> list[str]:
    """For a student whose own Python reads more than `python`, such as '3.10', does."""
    major, minor = map(int, python.split("."))
    warnings = [
        printable(
            f"WARNING: {name}, line {line}, will fail when it is graded, on Python {python}."
            f" {_needs(since, what)}. {instead}"
        )
        for name, (source, tree) in _sources(solution).items()
        for line, _, (since, what, instead) in [*newer_than((major, minor), source), *_added(tree)]
        if since > (major, minor)
    ]
    return list(dict.fromkeys(warnings))[:5]


def _added(tree: ast.AST) -> Iterator[Use]:
    """Leaves out code under `try`, which may well have a fallback."""
    tries = [node for node in ast.walk(tree) if isinstance(node, ast.Try)]
    guarded = {inner for node in tries for inner in ast.walk(node)}
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = [prefix + alias.name for alias in node.names]
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            names = [f"{node.value.id}.{node.attr}"]
        else:
            continue
        for name in names:
            if name in ADDED and node not in guarded:
                feature = Feature(ADDED[name], f"`{name}`", "Do without it.")
                yield Use(node.lineno, node.lineno, feature)


def _sources(solution: Path) -> dict[str, tuple[str, ast.AST]]:
    """The file, and those of the student's own that it imports, as far as they parse here."""
    names, waiting = OwnFiles(solution.parent), [solution]
    sources: dict[str, tuple[str, ast.AST]] = {}
    while waiting:
        path = waiting.pop(0)
        name = names[str(path)]
        with contextlib.suppress(OSError, SyntaxError, ValueError, RecursionError):
            if name and name not in sources and path.is_file():
                source = read_text(path)
                sources[name] = source, (tree := _parse(source))
                for node in ast.walk(tree):
                    waiting += _imported(node, path, solution.parent)
    return sources


def _imported(node: ast.AST, importer: Path, root: Path) -> list[Path]:
    """The files that the statement may load."""
    if not isinstance(node, (ast.Import, ast.ImportFrom)):
        return []
    modules = [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        modules = [f"{node.module or ''}.{name}" for name in modules]
        root = importer.parents[: node.level][-1] if node.level else root
    paths = []
    for module in modules:
        folder = root
        for part in filter(str.isidentifier, module.split(".")):
            folder /= part
            paths += [folder.with_suffix(".py"), folder / "__init__.py"]
    return paths

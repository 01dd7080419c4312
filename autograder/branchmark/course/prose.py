"""The comments by which a handout follows the settings. docs/authoring.md lists them."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection

from searchlab.text import listing

_FENCE = re.compile(r"(?ms)^```.*?^```")
_IF = re.compile(r"(?s)<!-- if ([^>]*?) -->(.*?)<!-- (?:/if|else (.*?)) -->")
_OF = re.compile(r"(?s)<!-- of ([^>]*?) -->.*?<!-- /of -->")
_ONLY = re.compile(r"\s<!-- only ([^>]*?) -->")
_VALUE = re.compile(r"(?s)<!-- = ([^>]*?) -->(.*?)<!-- / -->")


def _without_code(text: str) -> str:
    """Of the same length. A comment in a block of code is no heading, and a gap there no break."""
    return _FENCE.sub(lambda code: "`" * len(code[0]), text)


def _split(text: str, pattern: str) -> list[str]:
    """Before each match."""
    starts = [0, *(found.start() for found in re.finditer(pattern, _without_code(text)))]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None])]


def paragraphs(text: str) -> list[str]:
    return [part.strip("\n") for part in _split(text, r"\n\n+") if part.strip()]


def sections(text: str) -> list[tuple[str, str]]:
    """The title and the text of each `##` section. What stands before the first has no title."""
    first, *others = _split(text, r"(?m)^## ")
    parts = (section.partition("\n") for section in others)
    return [("", first), *((heading[3:].strip(), body) for heading, _, body in parts)]


def _cut_section(text: str, heading: str) -> tuple[str, str]:
    plain = _without_code(text)
    if not (found := re.search(rf"(?m)^(#+) {heading}.*$", plain)):
        return text, ""
    following = re.compile(rf"(?m)^#{{1,{len(found[1])}}} ").search(plain, found.end())
    end = following.start() if following else len(text)
    return text[: found.start()] + text[end:], text[found.end() : end]


def cut_question(text: str, number: int) -> tuple[str, str]:
    """The text without that question's section, and the section without its heading."""
    return _cut_section(text, rf"Question {number}\b")


def for_functions(text: str, graded: Collection[str], every: Collection[str]) -> str:
    """Leaves out what is said only of those of `every` function that are not graded."""

    def holds(condition: str) -> bool:
        choices = (every if word == "all" else word.split("+") for word in condition.split())
        return any(all(name in graded for name in names) for names in choices)

    def named(found: re.Match[str]) -> str:
        return listing([f"`{name}`" for name in found[1].split() if name in graded])

    def is_kept(part: str) -> bool:
        return all(map(holds, _ONLY.findall(part)))

    text = _IF.sub(lambda found: found[2] if holds(found[1]) else found[3] or "", text)
    text = _OF.sub(named, text)
    if not _ONLY.search(text):
        return text
    for heading in re.findall(r"(?m)^#+ (.*)", _without_code(text)):
        if not is_kept(heading):
            text, _ = _cut_section(text, re.escape(heading))
    kept = (
        "".join(filter(is_kept, _split(paragraph, r"(?m)^(?:- |\| )"))).rstrip("\n")
        for paragraph in paragraphs(text)
    )
    return _ONLY.sub("", "\n\n".join(filter(None, kept))) + "\n"


def with_values(text: str, value_of: Callable[[str], str]) -> str:
    return _VALUE.sub(lambda found: f"<!-- = {found[1]} -->{value_of(found[1])}<!-- / -->", text)


def without_value_markers(text: str) -> str:
    return _VALUE.sub(r"\2", text)

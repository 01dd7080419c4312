"""Reads a handout's Markdown into a tree of `[tag, attributes, *children]`, with text as text."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

Node: TypeAlias = str | list[Any]

_MARKER = r"(?:[-*+]|\d+[.)]) +"
_BLOCKS = {
    "comment": r" *<!--(?s:.*?)--> *\n",
    "fence": r" *(?P<ticks>```+|~~~+).*\n(?P<code>(?s:.*?))(?:^ *(?P=ticks).*\n|\Z)",
    "heading": r"(?P<level>#{1,6}) +(?P<title>.*?)(?: +#+)? *\n",
    "rule": r" {0,3}(?:[-*_] *){3,}\n",
    "table": r".*\|.*\n(?=.*\|)[ |:]*-[-| :]*\n(?:.*\|.*\n)*",
    "quote": r"(?:>.*\n)+",
    "list": rf" {{0,3}}{_MARKER}.*\n(?:(?!#|```)\S.*\n|\n*(?: +\S|{_MARKER}).*\n)*",
    "indented": r" {4}.*\n(?:\n* {4}.*\n)*",
    "paragraph": r".*\S.*\n(?:(?!#{1,6} |```|~~~|>|\||<!--|(?:[-*+]|1[.)]) ).*\S.*\n)*",
}
_BLOCK = re.compile("(?m)" + "|".join(f"(?P<{kind}>^{rule})" for kind, rule in _BLOCKS.items()))
_INLINE = re.compile(
    r"(?s)\\(?P<escaped>[^\w\s]|_)"
    r"|(?P<ticks>`+)(?P<code>.+?)(?P=ticks)"
    r"|(?P<picture>!)?\[(?P<words>[^\]]*)\]\((?P<target>[^)\s]*)[^)]*\)"
    r"|\*\*(?=\S)(?P<strong>.+?)(?<=\S)\*\*(?!\*)"
    r"|\*(?=[^\s*])(?P<em>[^*]+?)(?<=\S)\*"
    r"|\b_(?=\S)(?P<underscored>[^_]+?)(?<=\S)_\b"
    r"|<!--.*?-->"
)


class Handout:
    """`address_of` says where the page gets a picture, or gives '' for one that it may not."""

    def __init__(self, text: str, address_of: Callable[[str], str]) -> None:
        self._address_of = address_of
        self.nodes = self._blocks(text.expandtabs(4))

    def _blocks(self, text: str) -> list[Node]:
        blocks = _BLOCK.finditer(text + "\n")
        return [self._block(found) for found in blocks if found.lastgroup != "comment"]

    def _block(self, found: re.Match[str]) -> Node:
        text = found[0].rstrip()
        match found.lastgroup:
            case "fence":
                return ["pre", {}, found["code"].rstrip()]
            case "indented":
                return ["pre", {}, textwrap.dedent(text)]
            case "heading":
                return [f"h{len(found['level'])}", {}, *self._inline(found["title"])]
            case "rule":
                return ["hr", {}]
            case "table":
                return self._table(text)
            case "quote":
                return ["blockquote", {}, *self._blocks(re.sub(r"(?m)^> ?", "", text))]
            case "list":
                return self._list(textwrap.dedent(text))
        return ["p", {}, *self._inline(text)]

    def _list(self, text: str) -> Node:
        _, *items = re.split(rf"(?m)^{_MARKER}", text)
        parts = (item.partition("\n") for item in items)
        drawn = (self._blocks(f"{first}\n{textwrap.dedent(rest)}") for first, _, rest in parts)
        number = re.match(r"\d+", text)
        opening = ["ol", {"start": number[0]}] if number else ["ul", {}]
        return [*opening, *(["li", {}, *blocks] for blocks in drawn)]

    def _table(self, text: str) -> Node:
        headings, rule, *rows = (
            [cell.strip().replace(r"\|", "|") for cell in re.split(r"(?<!\\)\|", inside)]
            for inside in (re.sub(r"^\||\|$", "", line.strip()) for line in text.split("\n"))
        )
        sides = [{"class": "right"} if mark[0:1] + mark[-1:] == "-:" else {} for mark in rule]

        def row(tag: str, cells: list[str]) -> Node:
            return ["tr", {}, *([tag, s, *self._inline(cell)] for s, cell in zip(sides, cells))]

        table: Node = ["table", {}, row("th", headings), *(row("td", cells) for cells in rows)]
        return ["div", {"class": "scrolls"}, table]

    def _inline(self, text: str) -> Iterator[Node]:
        done = 0
        for found in _INLINE.finditer(text):
            yield text[done : found.start()]
            done = found.end()
            if found["code"]:
                yield ["code", {}, found["code"]]
            elif found["target"] is not None:
                yield self._link(found["words"], found["target"], bool(found["picture"]))
            elif words := found["strong"] or found["em"] or found["underscored"]:
                yield ["strong" if found["strong"] else "em", {}, *self._inline(words)]
            else:
                yield found["escaped"] or ""
        yield text[done:]

    def _link(self, words: str, target: str, is_picture: bool) -> Node:
        if is_picture and (address := self._address_of(target)):
            return ["img", {"src": address, "alt": words}]
        if target.startswith(("https://", "http://")):
            away = {"href": target, "target": "_blank", "rel": "noreferrer"}
            return ["a", away, *self._inline(words)]
        return ["span", {}, *self._inline(words)]

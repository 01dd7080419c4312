"""A handout's Markdown, as HTML for its page and as plain Markdown for the kit."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from html import escape
from typing import Any, NamedTuple

import pygments  # type: ignore[import-untyped]
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from pygments.formatters import HtmlFormatter  # type: ignore[import-untyped]
from pygments.lexers import get_lexer_by_name  # type: ignore[import-untyped]
from pygments.util import ClassNotFound  # type: ignore[import-untyped]

from branchmark.build.page.figures import LINE

# Any other HTML is shown as it was typed.
_HARMLESS = re.compile(r"(?i)</?(?:b|i|u|em|strong|sub|sup|kbd|code|br)\s*/?>")
_POWER = re.compile(r"\^(?:\(([^()\n]+)\)|(⌈.+?⌉|⌊.+?⌋|\*\w+\*|[-−]?\d+|\w\b))")
_QUESTION = re.compile(r"Question (\d+)\b")
_POINTS = re.compile(r"\s*\((\d[\d.,]* points?[^()]*)\)$")
_FLAG = re.compile(r"(?<!\S)--?[a-z][\w-]*")
# A block of more lines may be split between pages.
_SHORT_BLOCK = 24
# A block of more columns is set smaller.
_NARROW_BLOCK = 76


class Heading(NamedTuple):
    anchor: str
    words: str


def _comment(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A comment that has its lines to itself, as a figure line has."""
    begins = state.bMarks[start] + state.tShift[start]
    if state.is_code_block(start) or not state.src.startswith("<!--", begins):
        return False
    comment, closed, rest = state.src[begins:].partition("-->")
    if not closed or rest.partition("\n")[0].strip():
        return False
    if not silent:
        state.line = start + comment.count("\n") + 1
        token = state.push("comment", "", 0)
        token.content, token.map = comment + closed, [start, state.line]
    return True


def _power(state: StateInline, silent: bool) -> bool:
    """`b^d` and `b^(d/2)`, as they are written in plain text."""
    found = _POWER.match(state.src, state.pos, state.posMax)
    if not found or not state.src[state.pos - 1 : state.pos].strip():
        return False
    if not silent:
        state.push("power", "sup", 0).content = found[1] or found[2]
    state.pos = found.end()
    return True


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"typographer": True, "highlight": _highlighted})
    parser.enable(["table", "strikethrough", "smartquotes"]).disable("html_block")
    interrupts = {"alt": ["paragraph", "reference", "blockquote"]}
    parser.block.ruler.before("html_block", "comment", _comment, interrupts)  # type: ignore[arg-type]
    parser.inline.ruler.push("power", _power)
    return parser


def _highlighted(code: str, language: str, _: str) -> str:
    try:
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return ""
    return str(pygments.highlight(code, lexer, HtmlFormatter(nowrap=True)))


def _is_figure(token: Token) -> bool:
    return token.type == "comment" and bool(LINE.fullmatch(token.content))


def _is_text_version(before: Token, token: Token) -> bool:
    """Whether it is a plain block that stands directly under a figure line."""
    is_plain = token.type == "fence" and token.info.strip() in ("", "text")
    touches = bool(before.map and token.map and before.map[1] == token.map[0])
    return is_plain and touches and _is_figure(before)


def without_figure_lines(text: str) -> str:
    lines = text.split("\n")
    for token in reversed(_parser().parse(text)):
        if token.map and _is_figure(token):
            start, end = token.map
            stands_alone = not "".join(lines[start - 1 : start] + lines[end : end + 1]).strip()
            del lines[start : end + stands_alone]
    return "\n".join(lines)


class _Renderer(RendererHTML):
    """markdown-it calls the method that is named as a token's type."""

    def __init__(
        self, parser: MarkdownIt, draw: Callable[[str], str], address_of: Callable[[str], str]
    ) -> None:
        super().__init__(parser)
        self._parser, self._draw, self._address_of = parser, draw, address_of
        self._figures = 0

    def comment(self, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        if not (line := LINE.fullmatch(tokens[at].content)):
            return ""
        self._figures += 1
        words = self._inline((line["caption"] or "").strip())
        caption = f"<figcaption><b>Figure {self._figures}.</b> {words}</figcaption>"
        return (
            f'<figure><div class="plate">{self._draw(line["drawings"])}</div>{caption}</figure>\n'
        )

    def _inline(self, text: str) -> str:
        [token] = self._parser.parseInline(text)
        return self.renderInline(token.children or [], self._parser.options, {})

    def power(self, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        return f"<sup>{self._inline(tokens[at].content)}</sup>"

    def html_inline(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        tag = tokens[idx].content
        return "" if tag.startswith("<!--") else tag if _HARMLESS.fullmatch(tag) else escape(tag)

    def code_inline(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        """A browser would break a line after the dashes of a flag."""
        code = _FLAG.sub(r'<span class="flag">\g<0></span>', escape(tokens[idx].content, False))
        return f"<code>{code}</code>"

    def fence(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        if idx and _is_text_version(tokens[idx - 1], tokens[idx]):
            return ""
        block = super().fence(tokens, idx, options, env)
        lines = tokens[idx].content.expandtabs().splitlines()
        kind = ' class="long"' * (len(lines) > _SHORT_BLOCK)
        widest = max(map(len, lines), default=0)
        size = f' style="--columns: {widest}"' * (widest > _NARROW_BLOCK)
        return block.replace("<pre>", f"<pre{kind}{size}>", 1)

    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        token = tokens[idx]
        words = escape(self.renderInlineAsText(token.children, options, env))
        target = str(token.attrs["src"])
        if address := self._address_of(target):
            return f'<img src="{escape(address)}" alt="{words}">'
        is_elsewhere = target.startswith(("http://", "https://"))
        return (
            f'<a href="{escape(target)}">{words or escape(target)}</a>' if is_elsewhere else words
        )

    def link_open(self, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        link = tokens[at]
        if (target := str(link.attrs["href"])).startswith(("http://", "https://")):
            link.attrs |= {"target": "_blank", "rel": "noreferrer"}
        else:  # The page lies in the kit, where public/ is the folder itself.
            link.attrs["href"] = target.removeprefix("public/")
        return self.renderToken(tokens, at, options, env)

    def table_open(self, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        first, last = tokens[at].map or (0, 0)
        return f'<div class="table{" long" * (last - first > _SHORT_BLOCK // 2)}"><table>\n'

    def table_close(self, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        return "</table></div>\n"


def _name_headings(tokens: Sequence[Token]) -> list[Heading]:
    """Gives each heading its anchor, and sets its points apart. Returns those of the sections."""
    sections, uses = [], Counter[str]()
    for opening, content in zip(tokens, tokens[1:]):
        if opening.type != "heading_open" or not (parts := content.children):
            continue
        words = "".join(part.content for part in parts if part.type != "html_inline")
        # But for a question's, these are GitHub's anchors, so that a link works in both.
        anchor = re.sub(r"[^\w\- ]", "", words.lower()).strip().replace(" ", "-")
        if question := _QUESTION.match(words):
            opening.attrs["data-question"] = question[1]
            if points := _POINTS.search(parts[-1].content):
                parts[-1].content = parts[-1].content[: points.start()]
                parts += [
                    Token("points_open", "small", 1),
                    Token("text", "", 0, content=f" {points[1]}"),
                    Token("points_close", "small", -1),
                ]
        opening.attrs["id"] = anchor + f"-{uses[anchor]}" * bool(uses[anchor])
        uses[anchor] += 1
        if opening.tag == "h2" or question:
            short = _POINTS.sub("", re.sub(r"^Question (\d+):", r"\1.", words))
            sections.append(Heading(str(opening.attrs["id"]), short))
    return sections


def render(
    text: str, draw: Callable[[str], str], address_of: Callable[[str], str]
) -> tuple[str, list[Heading]]:
    """`draw` gives the HTML of a figure line's drawings, and `address_of` a picture's address."""
    parser = _parser()
    tokens = parser.parse(text)
    headings = _name_headings(tokens)
    return _Renderer(parser, draw, address_of).render(tokens, parser.options, {}), headings

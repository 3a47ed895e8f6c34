"""`<img>` as an ordinary image, and an image's width: `![text|300](…)` or `![text](…){width=50%}`."""

import re
from html.parser import HTMLParser

from markdown_it import MarkdownIt
from markdown_it.common.html_re import HTML_TAG_RE
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

WIDTH = re.compile(r"""(?<![\w-])width\s*[=:]\s*["']?(\d+(?:\.\d+)?(?:%|px|r?em|cm|mm|in)?)""")
ATTRIBUTES = re.compile(r"\{[^{}\n]*\}")
SIZE_IN_TEXT = re.compile(r"(.*)\|\s*(\d+)(?:x\d+)?\s*", re.DOTALL)


class _Tag(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.attributes: dict[str, str] = {}
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "img":
            self.attributes = {name: value or "" for name, value in attrs}


def _img(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos : state.pos + 4].lower() != "<img":
        return False
    tag = HTML_TAG_RE.match(state.src[state.pos : state.posMax])
    if not tag or "src" not in (given := _Tag(tag[0]).attributes):
        return False
    if not silent:
        token = state.push("image", "img", 0)
        token.attrs = {"src": given["src"], "title": given.get("title", "")}
        token.content = given.get("alt", "")
        if width := WIDTH.search(f"{given.get('style')} width={given.get('width')}"):
            token.attrs["width"] = width[1]
    state.pos += tag.end()
    return True


def _width_after(state: StateInline, silent: bool) -> bool:
    if silent or state.pending or not state.tokens or state.tokens[-1].type != "image":
        return False
    braces = ATTRIBUTES.match(state.src, state.pos, state.posMax)
    if not braces or not (width := WIDTH.search(braces[0])):
        return False
    state.tokens[-1].attrs["width"], state.pos = width[1], braces.end()
    return True


def _width_in_text(state: StateCore) -> None:
    for image in (child for token in state.tokens for child in token.children or [] if child.type == "image"):
        text = f"|{image.content}" if image.meta.get("wiki") else image.content
        if sized := SIZE_IN_TEXT.fullmatch(text):
            image.content, image.attrs["width"] = sized[1].removeprefix("|").strip(), sized[2]


def images_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("html_inline", "img", _img)
    parser.inline.ruler.push("width_after", _width_after)
    parser.core.ruler.after("inline", "width_in_text", _width_in_text)

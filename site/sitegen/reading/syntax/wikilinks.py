"""Obsidian's `[[target#heading|words]]` and `![[picture.png|words]]`, as ordinary links and images."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

# Not `x[[1]]`, `[[1, 2]]` or `[["a"]]`, which are code, nor `[[Kim 2020]](url)`, which is a link already.
WIKILINK = re.compile(
    r"(?:(!)|(?<![A-Za-z0-9_\])]))\[\[(?![\"'])(?=[^\]]*[^\W\d])([^\[\]|\n]+)(?:\|([^\[\]\n]*))?\]\](?!\(\S+[./]\S+\))"
)


def _wikilink(state: StateInline, silent: bool) -> bool:
    match = WIKILINK.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    target, words = match[2].strip(), (match[3] or "").strip()
    if not silent and match[1]:
        token = state.push("image", "img", 0)
        token.attrs, token.content, token.meta["wiki"] = {"src": target}, words, True
    elif not silent:
        token = state.push("wikilink", "a", 0)
        token.attrs, token.content, token.markup = {"href": target}, words, match[0]
    state.pos = match.end()
    return True


def wikilinks_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("link", "wikilink", _wikilink)

"""`==highlighted==` text. `a==b` and `a == b` stay comparisons."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter

SIGNS = re.compile("=+")


def _signs(state: StateInline, silent: bool) -> bool:
    signs = SIGNS.match(state.src, state.pos, state.posMax)
    if silent or not signs:
        return False
    state.push("text", "", 0).content = signs[0]
    before, after = state.src[state.pos - 1 : state.pos] or " ", state.src[signs.end() :][:1] or " "
    if signs[0] == "==":
        opens = not after.isspace() and not re.match(r"[A-Za-z0-9)\]]", before)
        closes = not before.isspace() and not re.match(r"[A-Za-z0-9]", after)
        state.delimiters.append(Delimiter(ord("="), 0, len(state.tokens) - 1, -1, opens, closes))
    state.pos = signs.end()
    return True


def _pair(state: StateInline) -> None:
    for delimiters in (state.delimiters, *(meta["delimiters"] for meta in state.tokens_meta if meta)):
        for opening in delimiters:
            if opening.marker == ord("=") and opening.end >= 0:
                first, last = state.tokens[opening.token], state.tokens[delimiters[opening.end].token]
                first.type, first.tag, first.nesting, first.content = "mark_open", "mark", 1, ""
                last.type, last.tag, last.nesting, last.content = "mark_close", "mark", -1, ""


def marks_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("emphasis", "mark", _signs)
    parser.inline.ruler2.before("emphasis", "mark", _pair)

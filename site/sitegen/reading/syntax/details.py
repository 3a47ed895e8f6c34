"""`<details>`, with Markdown inside it."""

import re
from textwrap import dedent

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

TAG = re.compile(r"`[^`]+`|<(/?)details\b[^>]*>", re.IGNORECASE)
PARTS = re.compile(
    r"\s*<details\b(?P<attributes>[^>]*)>(?:(?:\s|<br ?/?>)*<summary\b[^>]*>(?P<summary>.*?)</summary>)?"
    r"(?P<body>.*)</details>\s*",
    re.IGNORECASE | re.DOTALL,
)


def _last_line(state: StateBlock, start: int, end: int) -> int | None:
    depth = 0
    for line in range(start, end):
        for tag in TAG.finditer(state.src, state.bMarks[line], state.eMarks[line]):
            depth += {"": 1, "/": -1, None: 0}[tag[1]]
        if depth <= 0:
            return line
    return None


def _details(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    opening = TAG.match(state.src, state.bMarks[start] + state.tShift[start])
    if state.is_code_block(start) or not opening or opening[1] != "":
        return False
    last = _last_line(state, start, end)
    if last is None or not (
        parts := PARTS.fullmatch(state.getLines(start, last + 1, state.blkIndent, False))
    ):
        return False
    if silent:
        return True
    token = state.push("details_open", "details", 1)
    token.map, token.meta["open"] = [start, last + 1], "open" in re.split(r"[\s=]", parts["attributes"])
    state.push("summary_open", "summary", 1)
    token = state.push("inline", "", 0)
    token.content = re.sub(r"^#+ ", "", (parts["summary"] or "").strip())
    token.map, token.children = [start, start + 1], []
    state.push("summary_close", "summary", -1)

    first, _, rest = parts["body"].partition("\n")
    inside: list[Token] = []
    state.md.block.parse(f"{first.strip()}\n{dedent(rest)}", state.md, state.env, inside)
    offset = start + parts.string.count("\n", 0, parts.start("body"))
    for token in inside:
        token.level += state.level
        token.map = token.map and [line + offset for line in token.map]
    state.tokens += inside
    state.push("details_close", "details", -1)
    state.line = last + 1
    return True


def details_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.before("table", "details", _details, {"alt": ["paragraph", "reference", "blockquote"]})

"""CommonMark with what editors add to it, bent where it surprises people who are not thinking about it."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from sitegen.reading.blocks import INLINE_VALUE
from sitegen.reading.syntax.details import details_plugin
from sitegen.reading.syntax.images import images_plugin
from sitegen.reading.syntax.marks import marks_plugin
from sitegen.reading.syntax.tex import tex_plugin
from sitegen.reading.syntax.urls import urls_plugin
from sitegen.reading.syntax.wikilinks import wikilinks_plugin

HANGUL = re.compile("[가-힣]")
BAR = re.compile(r"(?<!\\)\|")
GROUPED = re.compile(r"`[^`]+`|\$[^$\s][^$]*(?<! )\$(?!\d)|\([^()]*\)|\[[^\[\]]*\]")


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Let `**부트스트랩(bootstrap)**입니다` be bold, and let `2*3*4` keep its stars."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
    for star in state.delimiters[known:]:
        if (before + after).isascii() and (before + after).isalnum():
            star.open = star.close = False
        elif state.src[start] == "*":
            star.close |= not before.isspace() and bool(HANGUL.match(after))
            star.open |= not after.isspace() and bool(HANGUL.match(before))
    return True


def _comment(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Of all HTML blocks, know only the comment: a line that starts with `<gene>` is prose."""
    opens = state.src.startswith("<!--", state.bMarks[start] + state.tShift[start])
    return opens and html_block(state, start, end, silent)


def _blocks_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "strikethrough", "smartquotes"])
    parser.use(tex_plugin).use(details_plugin)
    parser.use(footnote_plugin, move_to_end=False, always_match_refs=True)
    parser.block.ruler.at("html_block", _comment, {"alt": ["paragraph", "reference", "blockquote"]})
    return parser


def new_parser() -> MarkdownIt:
    parser = _blocks_parser()
    parser.inline.ruler.at("emphasis", _emphasis)
    for plugin in (tasklists_plugin, images_plugin, marks_plugin, urls_plugin, wikilinks_plugin):
        parser.use(plugin)
    return parser


_blocks_only = _blocks_parser().disable("inline")


def tree(text: str, env: dict[str, object] | None = None) -> SyntaxTreeNode:
    return SyntaxTreeNode(_blocks_only.parse(text, env))


def span(node: SyntaxTreeNode) -> tuple[int, int]:
    return node.map or (0, 0)


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip("> "))


def _nest_one_item(root: SyntaxTreeNode, lines: list[str]) -> bool:
    """Push in an item that is indented under another, but too little for CommonMark (2 spaces under `1.`)."""
    for parent in root.walk():
        rows = [row for n in parent.children for row in (n.children if n.type.endswith("_list") else [None])]
        for upper, lower in pairwise(rows):
            if upper and lower and _margin(lines[span(lower)[0]]) >= _margin(lines[span(upper)[0]]) + 2:
                for i in range(*span(lower)):
                    at = _margin(lines[i])
                    lines[i] = f"{lines[i][:at]} {lines[i][at:]}"
                return True
    return False


def _cell_count(row: str) -> int:
    return len(BAR.split(re.sub(r"^\||(?<!\\)\|$", "", row.lstrip("> ").rstrip())))


def tidy(text: str) -> tuple[str, list[tuple[int, str]]]:
    """Text that parses as its author meant it, line for line, and (line, cause) where that is not clear."""
    lines = text.split("\n")
    root = tree(text)
    for _ in range(len(lines)):
        if not _nest_one_item(root, lines):
            break
        root = tree("\n".join(lines))
    problems = []
    for node in root.walk():
        if node.type == "paragraph":
            for i in range(span(node)[0] + 1, span(node)[1]):
                if re.fullmatch(r"[> ]*\|?( *:?-+:? *\|)+( *:?-+:? *)?", lines[i].rstrip()):  # a table's rule
                    lines[i - 1] = _guard_bars(lines[i - 1], _cell_count(lines[i]))
                    if _cell_count(lines[i - 1]) != _cell_count(lines[i]):
                        problems.append(
                            (i + 1, "give this row of dashes one cell for each heading above it.")
                        )
    for node in tree("\n".join(lines)).walk():
        if node.type == "table":
            start, end = span(node)
            columns = _cell_count(lines[start + 1])
            for i in range(start + 2, end):
                lines[i] = _guard_bars(lines[i], columns)
                if _cell_count(lines[i]) > columns:
                    problems.append(
                        (i + 1, r"this row has more cells than its table. Write a bar in a cell as \|.")
                    )
                elif "|" not in lines[i]:
                    problems.append(
                        (i + 1, "this line would become a row of the table. Put a blank line before it.")
                    )
    return "\n".join(lines), problems


def _guard_bars(row: str, columns: int) -> str:
    """In a row with too many cells, a bar inside code, mathematics or brackets is text: `I(X;Y|Z)`."""
    if _cell_count(row) <= columns:
        return row
    return GROUPED.sub(lambda m: m[0] if INLINE_VALUE.fullmatch(m[0]) else BAR.sub(r"\\|", m[0]), row)

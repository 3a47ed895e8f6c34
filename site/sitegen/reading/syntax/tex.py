r"""Mathematics: `$…$`, `$$…$$`, `\(…\)`, `\[…\]`, `\begin{align}`, and GitHub's dollar with a backtick."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.dollarmath.index import math_block_dollar
from mdit_py_plugins.texmath.index import make_inline_func, rules

BRACKETS = re.compile(r"\\\[((?:(?!\\\]).)+)\\\]", re.DOTALL)
# `\[1\]` and `\[sic\]` are Markdown's way to write square brackets, so a formula has to look like one.
FORMULA = re.compile(r"^\s+\S|\\[A-Za-z]|(?<!\\)[\^_=+]")
SYMBOLS = re.compile(r"(?=.*[A-Za-z])(?!.*[A-Za-z]{3})[ -~]+")  # enough on a line of its own: `\[I(X;Y)\]`
_dollar_block = math_block_dollar(allow_labels=False)


def _dollars(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A formula needs no blank line before it."""
    line, count = state.line, len(state.tokens)
    found = _dollar_block(state, start, end, silent)
    if silent:  # only asked, but the plugin writes all the same
        state.line = line
        del state.tokens[count:]
    return found


def _bracket_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """On lines of its own, so that a line of the formula that starts with a minus is not a list."""
    if state.is_code_block(start) or not state.src.startswith(
        "\\[", state.bMarks[start] + state.tShift[start]
    ):
        return False
    text = state.getLines(start, end, state.blkIndent, False).lstrip()
    match = BRACKETS.match(text)
    if not match or text[match.end() :].partition("\n")[0].strip():
        return False
    runs_on = "\n\n" in match[1] and match[1].partition("\n")[0].strip()
    if runs_on or not (FORMULA.search(match[1]) or SYMBOLS.fullmatch(match[1])):
        return False
    if not silent:
        state.line = start + match[0].count("\n") + 1
        token = state.push("math_block", "math", 0)
        token.content, token.map = match[1], [start, state.line]
    return True


def _bracket_inline(state: StateInline, silent: bool) -> bool:
    match = BRACKETS.match(state.src, state.pos, state.posMax)
    if not match or not FORMULA.search(match[1]):
        return False
    if not silent:
        state.push("math_inline_double", "math", 0).content = match[1]
    state.pos = match.end()
    return True


def tex_plugin(parser: MarkdownIt) -> None:
    parser.use(
        dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True
    )
    parser.use(amsmath_plugin)
    interrupts = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.at("math_block", _dollars, {"alt": interrupts})
    parser.block.ruler.after("math_block", "math_brackets", _bracket_block, {"alt": interrupts})
    parser.inline.ruler.before("math_inline", "math_brackets", _bracket_inline)
    for style in ("brackets", "gitlab"):
        parser.inline.ruler.before("math_inline", f"tex_{style}", make_inline_func(rules[style]["inline"][0]))

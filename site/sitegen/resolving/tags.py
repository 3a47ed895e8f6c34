"""HTML in prose. A few tags work, and any other is text, so that `<gene>` and `<script>` are shown."""

import re
from collections.abc import Sequence

from markdown_it.token import Token
from markupsafe import Markup, escape

from sitegen.reading.words import strings

PLAIN = re.compile(r"<br ?/?>|</?(sub|sup|kbd|mark)>", re.IGNORECASE)
# `<b>` or `<i>` alone may stand for a variable, so these count only with their other half.
PAIRED = re.compile(r"<(/?)(b|i|u|s|em|strong|code|del|ins|small)>", re.IGNORECASE)
NAMES = "a|p|div|span|font|center|figure|picture|table|ul|ol|h[1-6]|iframe|video|audio|svg|style"
LAYOUT = re.compile(rf"<({NAMES})\s[^>]*=|</({NAMES})>|<hr ?/?>", re.IGNORECASE)
TASK = Markup('<input class="task" type="checkbox" aria-label="{}" disabled{}>')


def _has_other_half(tokens: Sequence[Token], i: int, tag: re.Match[str]) -> bool:
    others, half = (tokens[:i], f"<{tag[2]}>") if tag[1] else (tokens[i + 1 :], f"</{tag[2]}>")
    return any(token.type == "html_inline" and token.content == half for token in others)


def tag_html(tokens: Sequence[Token], i: int, language: str) -> tuple[str, tuple[str, bool] | None]:
    """The HTML for `tokens[i]`, and perhaps a fault's message and whether it stops the build."""
    tag = tokens[i].content
    if PLAIN.fullmatch(tag) or ((paired := PAIRED.fullmatch(tag)) and _has_other_half(tokens, i, paired)):
        return tag, None
    if tag.startswith('<input class="task-list-item-checkbox"'):  # from the plug-in for task lists
        done = "checked" in tag
        return TASK.format(strings(language)["taskDone" if done else "taskOpen"], " checked" * done), None
    if tag.startswith("<!--"):
        return "", None
    if re.match(r"<details\b", tag, re.IGNORECASE):
        return "", ("this would not fold. Start a line with <details>, and end one with </details>.", True)
    if LAYOUT.match(tag):
        return escape(tag), ("this HTML is shown as text. Write it in Markdown, or as `code`.", False)
    return escape(tag), None

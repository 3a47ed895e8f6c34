"""How each of the parser's tokens becomes HTML. What differs for a page and a notebook is the writer's."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from markdown_it.token import Token
from markupsafe import Markup, escape

from sitegen.reading.blocks import Markdown
from sitegen.reading.dialect import new_parser
from sitegen.writing.html import highlighted, leading_particle, strings
from sitegen.writing.tags import tag_html

if TYPE_CHECKING:
    from sitegen.writing.prose import ProseWriter

# Markup that is still there as text was not read as its author meant.
LEFT_OVER = {
    r"\]\(\S+ =\d*x\d*\)": "give an image's width after its text: ![text|300](picture.png).",
    r"!\[.*\]\(.* (?!=\d*x).*\)|\]\([^)]* [^)]*\.\w+\)": (
        "a file name with a space needs angle brackets: ![text](<my picture.png>)."
    ),
    r"\]\(file:": "students cannot reach a file on your computer. Put it in the lesson's folder.",
    r"^\\begin\{": "this formula is not understood. Put $$ on the lines above and below it.",
    r"%%.*%%": "this comment would be published. Check the backticks before it, or write it as `code`.",
    r"\$\$": "this formula is never closed. End it with $$.",
}
BLOCK_NAME = re.compile(r" \^(?=.*[a-z])[a-z0-9]{6}$")  # Obsidian adds it to a paragraph that is linked to
DRAWN_ELSEWHERE = ("mermaid", "plantuml", "geojson", "topojson", "stl", "dataview", "dataviewjs")

_parser = new_parser()
Rule = Callable[["ProseWriter", Sequence[Token], int], str]


def as_html(writer: ProseWriter, text: Markdown, inline: bool, annotate: bool) -> Markup:
    env: dict[str, Any] = {"references": dict(writer.edition.link_definitions), "writer": writer}
    tokens, line, in_note = [], text.line, 0
    for token in (_parser.parseInline if inline else _parser.parse)(text.text, env):
        if token.type.startswith("footnote_reference") or in_note:  # it is written where it is referred to
            in_note += token.nesting
            continue
        tokens.append(token)
        line = text.line + token.map[0] if token.map else line
        token.meta["line"], within_link = line, False
        for child in token.children or []:
            within_link = child.type == "link_open" or (within_link and child.type != "link_close")
            child.meta |= {"line": line, "annotate": annotate and not within_link}
            if child.type == "footnote_ref":
                child.content = env["footnotes"]["list"][child.meta["id"]].get("content", "")
            line += child.type in ("softbreak", "hardbreak")
    return Markup(_parser.renderer.render(tokens, _parser.options, env))


def _rule(*names: str) -> Callable[[Rule], Rule]:
    def add(rule: Rule) -> Rule:
        def call(renderer: Any, tokens: Sequence[Token], i: int, options: Any, env: dict[str, Any]) -> str:
            env["writer"].line = tokens[i].meta["line"]
            return str.__str__(rule(env["writer"], tokens, i))

        for name in names:
            _parser.add_render_rule(name, call)
        return rule

    return add


@_rule("text", "softbreak")
def _text(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    text = tokens[i].content if tokens[i].type == "text" else "\n"
    for sign, mend in LEFT_OVER.items():
        if re.search(sign, text):
            writer.fault(mend)
    text = BLOCK_NAME.sub("", text) if i == len(tokens) - 1 else text
    text = re.sub(r'"([^"]+)"(?=[가-힣])', r"“\1”", text)  # the parser curls no quote that a particle follows
    writer.plain.append(text)
    return writer.words(text, tokens[i].meta["annotate"] and not writer.folds)


@_rule("code_inline")
def _code(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    writer.plain.append(tokens[i].content)
    return Markup("<code>{}</code>").format(tokens[i].content)


@_rule("fence", "code_block")
def _listing(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    language = tokens[i].info.strip().lower()
    if language == "math":
        return _math(writer, tokens, i)
    if language in DRAWN_ELSEWHERE:
        mend = "Export it as SVG or PNG, and show that with ![What it shows](picture.svg)."
        writer.fault(f"the site shows {language} as code, and does not draw it. {mend}", blocking=False)
    return highlighted(tokens[i].content.rstrip(), language or "text")


@_rule("html_inline", "html_block")
def _html(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    html, problem = tag_html(tokens, i, writer.language)
    if problem:
        writer.fault(*problem)
    return html


@_rule("details_open")
def _details_open(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    return '<details class="fold" open>' if tokens[i].meta["open"] else '<details class="fold">'


@_rule("summary_close")
def _summary_close(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    writer.plain.append(" ")
    writer.fold()
    return f"{'' if tokens[i - 1].content else strings(writer.language)['foldedDetails']}</summary>"


@_rule("details_close")
def _details_close(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    return f"{writer.unfold()}</details>"


@_rule("footnote_ref")
def _footnote(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    label = tokens[i].meta.get("label")
    if not label and re.fullmatch(r"(?!.*[a-z]{3})[!-~]*", tokens[i].content):  # a power, such as e^[a+b]
        return escape(f"^[{tokens[i].content}]")
    note = writer.notes.get(label.lower()) if label else Markdown(tokens[i].content, writer.line)
    if note:
        writer.plain.append(" ")
        return writer.footnotes.refer(
            (label or f"^[{note.text}").lower(), lambda: writer(note, annotate=False)
        )
    if str(label).isdecimal():  # any other may be a pattern, such as [^ACGT]
        writer.fault(f"this footnote has no text. Add a line that starts with [^{label}]:", blocking=False)
    return escape(f"[^{label}]")


@_rule("math_inline", "math_inline_double", "math_block", "amsmath")
def _math(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    tex = re.sub(r"(?<!\\)%", r"\\%", tokens[i].content.strip())  # TeX would drop the rest of the line
    if tokens[i].type != "math_inline":
        return writer.math(tex, display=True)
    following = (
        tokens[i + 1] if i + 1 < len(tokens) and tokens[i + 1].type == "text" else Token("text", "", 0)
    )
    tail = leading_particle(following.content)
    following.content = following.content.removeprefix(tail)
    return f'<span class="whole">{writer.math(tex, display=False)}{tail}</span>'


@_rule("image")
def _image(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    token, is_wiki = tokens[i], "wiki" in tokens[i].meta
    caption, width = (str(token.attrs.get(name, "")) for name in ("title", "width"))
    path = writer.picture(str(token.attrs["src"]), anywhere=is_wiki)
    if not path:
        return ""
    if not (alt := token.content.strip() or caption):
        example = f"![[{path.name}|What it shows]]" if is_wiki else f"![What it shows]({path.name})"
        writer.fault(f"this image has no text alternative. Write {example}.", blocking=False)
    html = str.__str__(writer.image(path, alt or path.stem))
    if width:
        tag, _, rest = html.partition(" ")
        html = f'{tag} style="width:{width}{"px" * width[-1].isdigit()}" {rest}'
    writer.plain.append(f" {caption} ")
    return f'{html}<span class="caption">{escape(caption)}</span>' if caption else html


@_rule("link_open")
def _link(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    destination = writer.destination(str(tokens[i].attrs["href"]))
    text = destination.text if tokens[i + 1].type == "link_close" else ""
    writer.plain.append(text)
    return destination.opening_tag() + text


@_rule("wikilink")
def _wikilink(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    target = str(tokens[i].attrs["href"])
    if not (destination := writer.wiki_destination(target)):
        mend = "Name a lesson's folder or title, or a file beside this one; or start the text with \\[."
        writer.fault(f"{tokens[i].markup} links to nothing. {mend}", blocking=False)
        return escape(tokens[i].markup)
    named = destination.text if destination.url is None else target.lstrip("#").replace("#", " › ")
    writer.plain.append(tokens[i].content or named)
    return destination.opening_tag() + writer.plain[-1] + Markup("</a>")


@_rule("table_open")
def _table_open(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    return '<div class="scroll" tabindex="0"><table>'


@_rule("table_close")
def _table_close(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    return "</table></div>"


@_rule("th_open")
def _heading_cell(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    """A screen reader cannot name a column by nothing, or by a formula alone."""
    if not any(
        part.type in ("text", "code_inline") and part.content.strip() for part in tokens[i + 1].children or []
    ):
        tokens[i].tag = tokens[i + 2].tag = "td"
    return _parser.renderer.renderToken(tokens, i, _parser.options, {})  # type: ignore[attr-defined,no-any-return]


@_rule("th_close", "td_close", "paragraph_close")
def _close(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    writer.plain.append(" ")
    return "" if tokens[i].hidden else f"</{tokens[i].tag}>"

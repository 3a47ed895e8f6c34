"""A lesson's Markdown as HTML, with its inline values, mathematics, links and images."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from markdown_it.token import Token
from markupsafe import Markup, escape

from sitegen.cache import files_under
from sitegen.faults import Fault
from sitegen.reading.blocks import INLINE_VALUE, Edition, Markdown
from sitegen.reading.course import Course, Lesson
from sitegen.reading.dialect import new_parser
from sitegen.reading.text import nfc
from sitegen.writing.html import clinging, highlighted, strings

COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
PLAIN_TAG = re.compile(r"<br ?/?>|</?(sub|sup|kbd|mark)>", re.IGNORECASE)
LESSON_LINK = re.compile(r"lesson:([^/]+)|\.\./\d+-([^/]+)(?:/(?:ko\.md|en\.md|index\.html)?)?")
# Markup that is still there as text was not read as its author meant.
LEFT_OVER = {
    r"!\[.*\]\(.* .*\)|\]\([^)]* [^)]*\.\w+\)": (
        "a file name with a space needs angle brackets: ![text](<my picture.png>)."
    ),
    r"\]\(file:": "students cannot reach a file on your computer. Put it in the lesson's folder.",
    r"<!--": "this comment would be published. Start a comment of several paragraphs on a line of its own.",
    r"\$\$": "this formula is never closed. End it with $$.",
}
COURSE_PAGES = ("glossary", "reference", "work")


@dataclass(frozen=True)
class Link:
    """A link to a block, to be checked once every lesson is read."""

    slug: str
    language: str
    anchor: str
    path: Path
    line: int


class ProseWriter:
    """What pages and notebooks share. Each has its own way with mathematics, images and other lessons."""

    def __init__(self, course: Course, lesson: Lesson, edition: Edition, language: str) -> None:
        self.course, self.lesson, self.edition, self.language = course, lesson, edition, language
        self.values: dict[str, str] = {}
        self.faults: list[Fault] = []
        self.links: list[Link] = []
        self.plain: list[str] = []  # the words written so far, for the search index
        self.line = 1

    def math(self, tex: str, display: bool) -> str:
        raise NotImplementedError

    def image(self, path: Path, alt: str) -> str:
        raise NotImplementedError

    def attachment(self, path: Path) -> str:
        raise NotImplementedError

    def lesson_url(self, lesson: Lesson) -> str:
        raise NotImplementedError

    def words(self, text: str, may_annotate: bool) -> str:
        return escape(text)

    def fault(self, message: str) -> None:
        self.faults.append(Fault(self.edition.path, self.line, message))

    def filled(self, text: Markdown) -> str:
        return INLINE_VALUE.sub(lambda value: self.values.get(value[1].strip(), "?"), text.text)

    def __call__(self, text: Markdown, inline: bool = False, annotate: bool = True) -> Markup:
        env = {"references": dict(self.edition.link_definitions), "writer": self}
        tokens = (_parser.parseInline if inline else _parser.parse)(self.filled(text), env)
        line = text.line
        if bracket := re.search(r"(?<!\\)\\\(.*\\\)", re.sub(r"`[^`\n]*`", "", text.text)):
            self.line = line + bracket.string.count("\n", 0, bracket.start())
            self.fault("write mathematics between dollar signs, as in $a_1$, and not between \\( and \\).")
        for token in tokens:
            line = text.line + token.map[0] if token.map else line
            token.meta["line"], within_link = line, False
            for child in token.children or []:
                within_link = child.type == "link_open" or (within_link and child.type != "link_close")
                child.meta |= {"line": line, "annotate": annotate and not within_link}
                line += child.type in ("softbreak", "hardbreak")
        html = Markup(_parser.renderer.render(tokens, _parser.options, env))
        self.plain.append(" ")
        return html

    def local_file(self, url: str) -> Path | None:
        name = nfc(unquote(url)).replace("\\", "/").removeprefix("./")
        path = {nfc(n): p for n, p in files_under(self.lesson.folder).items()}.get(name)
        if urlsplit(url).netloc:
            self.fault(f"{url} is on another host, and the site asks none. Save it in the lesson's folder.")
        elif not path:
            self.fault(f'there is no file "{name}" in the lesson\'s folder. Check the name and its capitals.')
        return path

    def destination(self, url: str) -> tuple[str | None, str]:
        """Where a link goes (None for a lesson that is held back), and its text if it has none."""
        address, mark, anchor = nfc(unquote(url)).partition("#")
        if re.match(r"https?://|mailto:", address):
            return url, url
        if address.removeprefix("page:") in COURSE_PAGES:
            return f"../{address.removeprefix('page:')}/{mark}{anchor}", strings(self.language)[
                address.removeprefix("page:")
            ]
        named = LESSON_LINK.fullmatch(address)
        if address and not named:
            path = self.local_file(address)
            return (self.attachment(path) if path else None), address
        slug = re.sub(r"^\d+-", "", named[1] or named[2]) if named else self.lesson.slug
        target = next((lesson for lesson in self.course.lessons if lesson.slug == slug), None)
        if not target:
            if slug not in self.course.drafts:
                self.fault(f'this link is dead: there is no lesson "{slug}".')
            return None, strings(self.edition.language)["draftInText"]
        if anchor:
            self.links.append(Link(slug, self.language, anchor, self.edition.path, self.line))
        text = strings(self.edition.language)["lessonInText"].format(number=target.number)
        return (self.lesson_url(target) if named else "") + mark + quote(anchor), text


_parser = new_parser()
Rule = Callable[[ProseWriter, Sequence[Token], int], str]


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
    text = re.sub(r'"([^"]+)"(?=[가-힣])', r"“\1”", text)  # the parser curls no quote that a particle follows
    writer.plain.append(text)
    return writer.words(text, tokens[i].meta["annotate"])


@_rule("code_inline")
def _code(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    writer.plain.append(tokens[i].content)
    return Markup("<code>{}</code>").format(tokens[i].content)


@_rule("fence", "code_block")
def _listing(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    return highlighted(tokens[i].content.rstrip(), tokens[i].info.strip() or "text")


@_rule("html_inline", "html_block")
def _html(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    """`<gene>` and `<script>` are text."""
    content = tokens[i].content
    return content if PLAIN_TAG.fullmatch(content) else escape(COMMENT.sub("", content))


@_rule("math_inline", "math_inline_double", "math_block")
def _math(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    tex = re.sub(r"(?<!\\)%", r"\\%", tokens[i].content.strip())  # TeX would drop the rest of the line
    if tokens[i].type != "math_inline":
        return writer.math(tex, display=True)
    following = (
        tokens[i + 1] if i + 1 < len(tokens) and tokens[i + 1].type == "text" else Token("text", "", 0)
    )
    tail = clinging(following.content)
    following.content = following.content.removeprefix(tail)
    return f'<span class="whole">{writer.math(tex, display=False)}{tail}</span>'


@_rule("image")
def _image(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    if not tokens[i].content.strip():
        writer.fault("this image has no text alternative. Say what it shows between the square brackets.")
    path = writer.local_file(str(tokens[i].attrs["src"]))
    return writer.image(path, tokens[i].content) if path else ""


@_rule("link_open")
def _link(writer: ProseWriter, tokens: Sequence[Token], i: int) -> str:
    url, text = writer.destination(str(tokens[i].attrs["href"]))
    text = text if tokens[i + 1].type == "link_close" else ""
    writer.plain.append(text)
    return Markup("<a>{}").format(text) if url is None else Markup('<a href="{}">{}').format(url, text)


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

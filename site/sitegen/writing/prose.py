"""A lesson's Markdown as HTML, with its inline values, mathematics, links and images."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from markupsafe import Markup, escape

from sitegen.faults import Fault
from sitegen.reading import targets
from sitegen.reading.blocks import INLINE_VALUE, Edition, Markdown
from sitegen.reading.comments import without_comments
from sitegen.reading.course import Course, Lesson
from sitegen.reading.text import nfc, read_text
from sitegen.writing.footnotes import Footnotes
from sitegen.writing.html import strings
from sitegen.writing.rules import as_html

PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".ico", ".apng", ".jfif")
COURSE_PAGES = ("glossary", "reference", "work")


@dataclass(frozen=True)
class Link:
    """A link to a block, to be checked once every lesson is read."""

    slug: str
    language: str
    anchor: str
    path: Path
    line: int


@dataclass(frozen=True)
class Destination:
    url: str | None  # None for a lesson that is held back
    text: str  # for a link that has none
    download: str = ""  # the name that a file is saved under
    leaves: bool = False  # for the other language, whose whole page must load

    def opening_tag(self) -> Markup:
        if self.url is None:
            return Markup("<a>")
        download = self.download and Markup(' download="{}"').format(self.download)
        return Markup('<a href="{}"{}{}>').format(self.url, download, " data-no-swup" * self.leaves)


class ProseWriter:
    """What pages and notebooks share. Each has its own way with mathematics, images and other lessons."""

    def __init__(self, course: Course, lesson: Lesson, edition: Edition, language: str) -> None:
        self.course, self.lesson, self.edition, self.language = course, lesson, edition, language
        self.values: dict[str, str] = {}
        self.faults: list[Fault] = []
        self.links: list[Link] = []
        self.plain: list[str] = []  # the words written so far, for the search index
        self.line = 1
        self.footnotes = Footnotes(language, linked=True)
        self.notes = {name: note for block in edition.blocks for name, note in block.notes.items()}
        self.folded = {part for block in edition.blocks for part in block.folded()}
        self.folds: list[tuple[int, Footnotes]] = []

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

    def fault(self, message: str, blocking: bool = True) -> None:
        self.faults.append(Fault(self.edition.path, self.line, message, blocking))

    def filled(self, text: Markdown) -> str:
        return INLINE_VALUE.sub(lambda value: self.values.get(value[1].strip(), "?"), text.text)

    def __call__(self, text: Markdown, inline: bool = False, annotate: bool = True) -> Markup:
        if is_folded := text in self.folded:
            self.fold()
        html = as_html(self, Markdown(self.filled(text), text.line), inline, annotate)
        self.plain.append(" ")
        return html + self.unfold() if is_folded else html

    def fold(self) -> None:
        """What is written until `unfold` stays out of search, and its footnotes stay inside it."""
        self.folds.append((len(self.plain), self.footnotes))
        self.footnotes = Footnotes(self.language, linked=False)

    def unfold(self) -> Markup:
        notes = self.footnotes.listed()
        said, self.footnotes = self.folds.pop()
        del self.plain[said:]
        return notes

    def local_file(self, name: str, anywhere: bool = False) -> Path | None:
        path = targets.find_file(self.lesson, name, anywhere)
        if re.match(r"([a-z]+:)?//", name, re.IGNORECASE):
            self.fault(f"{name} is on another host, and the site asks none. Save it in the lesson's folder.")
        elif not path and name.startswith(("../", "/")):
            self.fault(f'"{name}" is outside the lesson\'s folder, and is not published. Copy it there.')
        elif not path:
            self.fault(f'there is no file "{name}" in the lesson\'s folder. Check the name and its capitals.')
        elif targets.is_source(path):
            self.fault(
                f'"{name}" is a lesson\'s source or checks, and would give away answers. Remove the link.'
            )
        elif path.suffix.lower() == ".md" and without_comments(text := read_text(path))[0] != text:
            self.fault(f'"{name}" would be downloaded with its comments. Link to a copy without them.')
        else:
            return path
        return None

    def picture(self, url: str, anywhere: bool) -> Path | None:
        name = _address(url)
        if anywhere and not name.lower().endswith(PICTURES):
            self.fault(f"only a picture can be embedded. Link to it as [[{name}]], or paste its text here.")
        elif (path := self.local_file(name, anywhere)) and path.suffix.lower() not in PICTURES:
            self.fault(f'"{name}" is not a picture that browsers show. Save it as PNG or SVG, or drop the !.')
        else:
            return path
        return None

    def destination(self, url: str) -> Destination:
        address, mark, anchor = _address(url).partition("#")
        if re.match(r"https?://|mailto:", address, re.IGNORECASE):
            return Destination(url, url)
        if (page := address.removeprefix("page:").replace("../glossary.yaml", "glossary")) in COURSE_PAGES:
            return Destination(f"../{page}/{mark}{anchor}", strings(self.language)[page])
        if own := targets.OWN_SOURCE.fullmatch(address):
            language = own[1].lower()
            there = self._in_lesson(self.lesson.slug, anchor, language)
            return Destination(
                f"../../{language}/{str(there.url).removeprefix('../')}", there.text, leaves=True
            )
        if named := re.fullmatch(r"lesson:(?:\d+-)?([^/]+)", address) or targets.LESSON_PATH.fullmatch(
            address
        ):
            return self._in_lesson(named[1], anchor, self.language)
        if address:
            return self._file(self.local_file(address), address)
        here = self._in_lesson(self.lesson.slug, anchor, self.language)
        return Destination(mark + str(here.url).partition("#")[2], here.text)

    def wiki_destination(self, target: str) -> Destination | None:
        """Where `[[target]]` goes, or None if nothing has that name."""
        name, mark, anchor = target.partition("#")
        if not name or targets.OWN_SOURCE.fullmatch(name) or targets.LESSON_PATH.fullmatch(name):
            return self.destination(quote(target))
        if slug := targets.lesson_called(self.course, name):
            return self._in_lesson(slug, anchor, self.language)
        if targets.find_file(self.lesson, name, anywhere=True):
            return self._file(self.local_file(name, anywhere=True), name)
        return self.destination(name + mark + anchor) if name in COURSE_PAGES else None

    def _file(self, path: Path | None, text: str) -> Destination:
        if not path:
            return Destination(None, text)
        is_shown = path.suffix.lower() in (*PICTURES, ".html")
        return Destination(self.attachment(path), text, "" if is_shown else nfc(path.name))

    def _in_lesson(self, slug: str, anchor: str, language: str) -> Destination:
        target = next((lesson for lesson in self.course.lessons if lesson.slug == slug), None)
        if not target:
            if slug not in self.course.drafts:
                self.fault(f'this link is dead: there is no lesson "{slug}".')
            return Destination(None, strings(self.edition.language)["draftInText"])
        if anchor:
            anchor = targets.block_id(target, language, anchor)
            self.links.append(Link(slug, language, anchor, self.edition.path, self.line))
        text = strings(self.edition.language)["lessonInText"].format(number=target.number)
        return Destination(self.lesson_url(target) + (anchor and f"#{quote(anchor)}"), text)


def _address(url: str) -> str:
    return nfc(unquote(url)).replace("\\", "/")

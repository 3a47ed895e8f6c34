"""Resolved prose: HTML, cut wherever a page, a notebook or another format has a way of its own."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from markupsafe import Markup

from sitegen.cache import digest

STATIC = "../../static/"  # as seen from a lesson's page


@dataclass(frozen=True)
class Attachment:
    """A file that a lesson shows or needs."""

    content: bytes
    suffix: str

    @cached_property
    def name(self) -> str:
        """In the site's static/ folder."""
        return digest(self.content) + re.sub(r"[^\w.]", "", self.suffix.lower(), flags=re.ASCII)


@dataclass(frozen=True)
class Words:
    """Plain text. Outside links, folds and footnotes, a page may mark the glossary's terms in it."""

    text: str
    may_annotate: bool = False


@dataclass(frozen=True)
class Math:
    tex: str
    display: bool
    mathml: Markup


@dataclass(frozen=True)
class Image:
    file: Attachment
    alt: str
    width: str  # as in CSS, or empty
    diagram: str  # the <svg> element, if it has class="diagram" and so can take the theme's colours


@dataclass(frozen=True)
class LessonLink:
    name: str  # the lesson's folder
    anchor: str
    language: str = ""  # only if the link names one


@dataclass(frozen=True)
class PageLink:
    """To the glossary, the reference or the student's work."""

    page: str
    anchor: str


@dataclass(frozen=True)
class FileLink:
    file: Attachment
    download: str  # the name that it is saved under, or empty if a browser shows it


@dataclass(frozen=True)
class UrlLink:
    url: str | None  # None for a lesson that is held back


Link = LessonLink | PageLink | FileLink | UrlLink  # each stands for the opening tag


@dataclass(frozen=True)
class NoteList:
    notes: tuple["Text", ...]
    linked: bool  # whether the references link here; in folded text they do not


Piece = str | Words | Math | Image | Link | NoteList  # a str is finished HTML


@dataclass(frozen=True)
class Text:
    pieces: tuple[Piece, ...] = ()
    plain: str = ""  # its words, without formulas or anything folded

    def __bool__(self) -> bool:
        return bool(self.pieces)

    @property
    def inline(self) -> "Text":
        """Without the <p> around it, if it is one paragraph."""
        if self.pieces[:1] == ("<p>",) and self.pieces.index("</p>") == len(self.pieces) - 1:
            return replace(self, pieces=self.pieces[1:-1])
        return self


def leading_particle(text: str) -> str:
    """The particle or punctuation that `text` opens with. A line must not break before it."""
    return "".join(takewhile(lambda letter: letter in ".,;:?!)" or "가" <= letter <= "힣", text))

"""Resolved prose as HTML."""

from abc import ABC, abstractmethod
from urllib.parse import quote

from markupsafe import Markup, escape

from sitegen.resolving import text as t
from sitegen.writing.html import render


def fragment(anchor: str) -> str:
    return anchor and f"#{quote(anchor)}"


class ProseWriter(ABC):
    """What all formats share. Each has its own way with words, mathematics, images and addresses."""

    def __init__(self, language: str) -> None:
        self.language = language

    @abstractmethod
    def words(self, text: str, may_annotate: bool) -> str: ...

    @abstractmethod
    def math(self, math: t.Math) -> str: ...

    @abstractmethod
    def image(self, image: t.Image) -> str: ...

    @abstractmethod
    def file_url(self, file: t.Attachment) -> str: ...

    @abstractmethod
    def lesson_path(self, name: str) -> str:
        """From the folder of its language."""

    @abstractmethod
    def page_url(self, link: t.PageLink) -> str | None: ...

    def __call__(self, text: t.Text, annotate: bool = True) -> Markup:
        return Markup("".join(self._piece(piece, annotate) for piece in text.pieces))

    def _piece(self, piece: t.Piece, annotate: bool) -> str:
        match piece:
            case str():
                return piece
            case t.Words(text, may_annotate):
                return self.words(text, annotate and may_annotate)
            case t.Math():
                return self.math(piece)
            case t.Image(width=width):
                tag, _, rest = str.__str__(self.image(piece)).partition(" ")
                return f'{tag} style="width:{width}" {rest}' if width else f"{tag} {rest}"
            case t.NoteList(notes, linked):
                return render("footnote-list.html", self.language, notes=map(self, notes), linked=linked)
            case t.LessonLink(name, anchor, language):
                path = self.lesson_path(name) + fragment(anchor)
                # In another language, the whole page must load.
                return _link(f"../../{language}/{path}", " data-no-swup") if language else _link(f"../{path}")
            case t.PageLink():
                return _link(self.page_url(piece))
            case t.FileLink(file, download):
                return _link(self.file_url(file), download and f' download="{escape(download)}"')
            case t.UrlLink(url):
                return _link(url)


def _link(url: str | None, attributes: str = "") -> str:
    return "<a>" if url is None else f'<a href="{escape(url)}"{attributes}>'

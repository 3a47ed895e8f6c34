"""The search index. An entry is a `Section` in web/search/search.ts."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from urllib.parse import quote

from sitegen.reading import blocks as b
from sitegen.reading.course import Course
from sitegen.writing.html import strings
from sitegen.writing.reference import Member, Topic
from sitegen.writing.terms import Terms

Section = dict[str, str]


class Sections:
    """Cuts the words of a lesson into entries as its page is written, which adds them to `plain`."""

    def __init__(self, plain: list[str], terms: Terms) -> None:
        self.plain, self.terms = plain, terms
        self.anchor = self.title = ""
        self.found: list[Section] = []

    def _take(self) -> str:
        text = " ".join("".join(self.plain).split())
        self.plain.clear()
        return text

    def begin(self, anchor: str) -> None:
        """What was written since `end` is the heading."""
        self.anchor, self.title = anchor, self._take()

    def end(self) -> None:
        text = self._take()
        also = self.terms.translations(f"{self.title} {text}")
        kind = "sources" if self.anchor == "sources" else "prose"
        self.found.append(
            {"kind": kind, "anchor": self.anchor, "title": self.title, "text": text, "also": also}
        )

    @contextmanager
    def writing(self, block: b.Block) -> Iterator[None]:
        """Code is an entry of its own. Of an exercise, only the starting code is found."""
        before = len(self.plain)
        yield
        if isinstance(block, b.Exercise):
            del self.plain[before:]
        if isinstance(block, b.Cell | b.Exercise | b.Listing):
            text = " ".join(block.source.split())
            self.found.append(
                {"kind": "code", "anchor": block.id, "title": self.title, "text": text, "also": ""}
            )


def _reference_entries(topics: list[Topic]) -> Iterator[tuple[str, str, Member]]:
    """Each with its anchor and the name to show."""
    for entry in (entry for topic in topics for entry in topic.entries):
        yield entry.anchor, entry.name, entry
        for member in entry.members:
            yield f"{entry.anchor}.{member.name}", f"{entry.name}.{member.name}", member


def search_entries(
    course: Course, language: str, sections: Mapping[str, list[Section]], topics: list[Topic]
) -> list[Section]:
    """`sections` are by their lesson's slug."""
    entries = [
        section
        | {"lesson": f"{lesson.number}. {lesson.edition(language).title}", "path": f"{quote(lesson.name)}/"}
        for lesson in course.lessons
        for section in sections[lesson.slug]
    ]
    for term in course.glossary:
        names = {"title": term.name[language], "also": " | ".join(term.name.values())}
        place = {"lesson": strings(language)["glossary"], "path": "glossary/", "anchor": term.id}
        entries.append(names | place | {"kind": "term", "text": term.meaning[language]})
    for anchor, name, entry in _reference_entries(topics):
        place = {"lesson": strings(language)["reference"], "path": "reference/", "anchor": anchor}
        text = f"{entry.name}{entry.call} {entry.doc.striptags()}"
        entries.append(place | {"kind": "reference", "title": name, "text": text, "also": anchor})
    return entries

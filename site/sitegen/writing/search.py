"""The search index. An entry is a `Section` in web/search/search.ts."""

from collections.abc import Iterator, Mapping
from urllib.parse import quote

from sitegen.reading.course import Course, Term
from sitegen.resolving import blocks as r
from sitegen.writing.html import strings
from sitegen.writing.reference import Member, Topic
from sitegen.writing.terms import Terms
from sitegen.writing.waiting import stretches

Section = dict[str, str]


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _under_headings(lesson: r.Lesson) -> list[tuple[str, str, list[r.Block]]]:
    """Each heading's id and title, with the blocks under it. The first has no heading."""
    parts: list[tuple[str, str, list[r.Block]]] = [("", "", [])]
    for block in lesson.blocks:
        if isinstance(block, r.Heading):
            parts.append((block.id, _one_line(block.title.plain), []))
        else:
            parts[-1][2].append(block)
    return parts


def lesson_sections(lesson: r.Lesson, glossary: list[Term]) -> list[Section]:
    """An entry for the prose under each heading, one for each block's code, and one for each answer."""
    terms, found = Terms(glossary, lesson.written_in), []
    answers = {id(part.blocks[0]): part for part in stretches(lesson.blocks) if part.anchor}
    for anchor, title, blocks in _under_headings(lesson):
        found += [
            {"kind": "code", "anchor": block.id, "title": title, "text": _one_line(block.source), "also": ""}
            for block in blocks
            if isinstance(block, r.Code)
        ]
        text = _one_line("".join(block.searched for block in blocks if not block.waits_for))
        kind, also = "sources" if anchor == "sources" else "prose", terms.translations(f"{title} {text}")
        found.append({"kind": kind, "anchor": anchor, "title": title, "text": text, "also": also})
        for answer in (answers[id(block)] for block in blocks if id(block) in answers):
            text = _one_line("".join(block.searched for block in answer.blocks))
            also = terms.translations(text)
            found.append(
                {"kind": "answer", "anchor": answer.anchor, "title": title, "text": text, "also": also}
            )
    return found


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

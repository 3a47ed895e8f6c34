"""Where the course introduces each of the glossary's terms."""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote

from sitegen.reading import blocks as b
from sitegen.reading.course import Course, Lesson
from sitegen.writing.search import Section
from sitegen.writing.terms import Terms

BOLD = re.compile(r"\*\*([^*]+?)\s*(?:\([^)*]*\))?[.:]?\*\*")  # as in **부트스트랩(bootstrap)**
Use = tuple[str, Lesson, str]  # a term's names, and the lesson and the section where it stands


def _names(names: Mapping[str, str]) -> str:
    """As `Terms.translations` gives them, with a bar at each end."""
    return f"| {' | '.join(dict.fromkeys(names.values()))} |"


def _in_bold(course: Course) -> Iterator[Use]:
    """Ids are the same in every language, so any edition may show the place."""
    terms: dict[str, Terms] = {code: Terms(course.glossary, code) for code in course.languages}
    for lesson in course.lessons:
        for edition in map(lesson.edition, course.languages):
            anchor, known = "", terms[edition.language]
            for block in edition.blocks:
                anchor = block.id if isinstance(block, b.Heading) else anchor
                if isinstance(block, b.Prose | b.Box):
                    for words in filter(known.pattern.fullmatch, BOLD.findall(block.body.text)):
                        yield known.translations(words), lesson, anchor


def introductions(course: Course, sections: Mapping[str, list[Section]]) -> dict[str, tuple[Lesson, str]]:
    """By a term's id, the lesson and the address where it is first set in bold, or else first used."""
    mentions = [
        (section["also"], lesson, section["anchor"])
        for lesson in course.lessons
        for section in sections[lesson.slug]
        if section["kind"] == "prose"
    ]
    uses = [(f"| {names} |", lesson, anchor) for names, lesson, anchor in (*_in_bold(course), *mentions)]
    found = {}
    for term in course.glossary:
        own = _names(term.name)
        for names, lesson, anchor in uses:
            if own in names:
                found[term.id] = lesson, f"{quote(lesson.name)}/" + (anchor and f"#{quote(anchor)}")
                break
    return found

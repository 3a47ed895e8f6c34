"""Drafts in the preview and in `check`. A build that can be published never holds one."""

from dataclasses import replace
from pathlib import Path

from sitegen.faults import Fault
from sitegen.reading.blocks import Edition, Widget
from sitegen.reading.course import Course
from sitegen.reading.words import strings


def _marked(edition: Edition) -> Edition:
    title = strings(edition.language)["draftTitle"].format(title=edition.title)
    return replace(edition, title=title, aliases=(*edition.aliases, edition.title))  # for [[its title]]


def mark_titles(course: Course) -> None:
    for lesson in course.lessons:
        if lesson.is_draft:
            lesson.editions = {language: _marked(edition) for language, edition in lesson.editions.items()}


def faults_of_drafts(course: Course, faults: list[Fault]) -> set[Fault]:
    """Those in a draft's folder, or in a widget that only drafts show. They hold back no other lesson."""

    def sources(drafts: bool) -> set[Path]:
        lessons = [lesson for lesson in course.lessons if lesson.is_draft == drafts]
        blocks = (x for lesson in lessons for edition in lesson.editions.values() for x in edition.blocks)
        widgets = {course.widgets / f"{block.name}.py" for block in blocks if isinstance(block, Widget)}
        return widgets | {lesson.folder for lesson in lessons}

    own = sources(drafts=True) - sources(drafts=False)
    return {fault for fault in faults if not own.isdisjoint([fault.path, *fault.path.parents])}

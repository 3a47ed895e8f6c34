"""A course: `lessons/` with its settings and glossary, and `widgets/` beside it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from sitegen.cache import files_under
from sitegen.faults import BuildError, Fault, collecting
from sitegen.reading.blocks import Edition
from sitegen.reading.checks import Checks, read_checks
from sitegen.reading.course_settings import BUNDLED as BUNDLED
from sitegen.reading.course_settings import PACKAGE as PACKAGE
from sitegen.reading.course_settings import CourseSettings, read_course_settings
from sitegen.reading.edition import read_edition
from sitegen.reading.glossary import Term as Term
from sitegen.reading.glossary import read_glossary
from sitegen.reading.languages import Language, Translated, best_of, translated
from sitegen.reading.text import nfc, read_text, runnable
from sitegen.reading.words import read_language

EDITION_FILE = re.compile(r"[a-z]{2}\.md")  # in any language, of the course or not
LESSON_FOLDER = re.compile(r"(\d+)[-_ ]+(.+)")
# Images, the lesson's sources, and stray copies of them, which would give the solutions away.
NOT_DATA = re.compile(
    r"\.(svg|png|jpe?g|gif|webp|bak|orig|tmp|swp|pyc)$|\.md\b|^(copy of )?checks\b", re.IGNORECASE
)
MAX_FILE_MB = 20


@dataclass
class Lesson:
    folder: Path
    number: int
    slug: str  # without the number, so that it outlives renumbering
    editions: dict[str, Edition]
    checks: Checks
    all_files: dict[str, Path]  # the folder's data and modules, private ones too: for the build alone
    files: dict[str, Path] = field(default_factory=dict)  # those to publish, once `used_files` has chosen

    @property
    def is_draft(self) -> bool:
        return any(edition.draft for edition in self.editions.values())

    @property
    def name(self) -> str:
        return nfc(self.folder.name)

    def edition(self, language: str) -> Edition:
        """The lesson in `language` or, failing that, in English or the first that it has."""
        return self.editions[best_of(self.editions, language)]


@dataclass
class Course:
    folder: Path
    id: str
    languages: tuple[Language, ...]  # codes, in order; each has a `name` for the switch
    title: Translated
    tagline: Translated
    about: Translated
    licence: Translated  # the instructor's own sentence, or nothing
    parts: dict[int, Translated]  # by the number of the first lesson
    library: str
    figure_setup: str
    time_limit: int
    glossary: list[Term]
    lessons: list[Lesson]
    drafts: list[str]  # what a link may call those that are not among `lessons`: slugs, titles and aliases

    @property
    def widgets(self) -> Path:
        return self.folder.parent / "widgets"


def _read_lesson(folder: Path, languages: Sequence[Language], faults: list[Fault]) -> Lesson | None:
    files = {nfc(name): path for name, path in files_under(folder).items()}
    any_case = {name.lower(): path for name, path in files.items()}
    sources = {code: path for code in languages if (path := any_case.pop(f"{code.lower()}.md", None))}
    name = LESSON_FOLDER.fullmatch(nfc(folder.name))
    if not name or not sources:
        if name or sources:
            wanted = " or ".join(f"{code}.md" for code in languages)
            faults.append(
                Fault(folder, 1, f"a lesson is a folder named like 21-my-lesson, with {wanted} in it.")
            )
        return None
    editions: dict[str, Edition] = {}
    checks, held_back = Checks(folder / "checks.py"), False
    with collecting(faults):
        # Taking a language out of the course must not publish a lesson that only its file held back.
        others = (path for other, path in any_case.items() if EDITION_FILE.fullmatch(other))
        held_back = any(read_edition(path, read_text(path))[0].draft for path in others)
    for language, path in sources.items():
        with collecting(faults):
            edition, found = read_edition(path, read_text(path))
            editions[language] = replace(edition, language=language, draft=edition.draft or held_back)
            faults += found
    with collecting(faults):
        checks = read_checks(checks.path)
    for path in files.values():
        if path.stat().st_size > MAX_FILE_MB * 1e6:
            message = f"a lesson's file may take {MAX_FILE_MB} MB. Make it smaller, or move it elsewhere."
            faults.append(Fault(path, 1, message))
    data = {n: runnable(p) for n, p in files.items() if not NOT_DATA.search(n.rpartition("/")[2])}
    return Lesson(folder, int(name[1]), name[2], editions, checks, data) if editions else None


def require_folder(folder: Path) -> None:
    if not folder.is_dir():
        raise BuildError(f"There is no folder {folder}. Name the lessons' folder with --lessons.")


def _read_languages(folder: Path, settings: CourseSettings, faults: list[Fault]) -> tuple[Language, ...]:
    languages = []
    for code, name in settings.languages.items():
        language = Language(code)
        with collecting(faults):
            language, found = read_language(folder, code, name)
            faults += found
        languages.append(language)
    return tuple(languages)


def _read_lessons(
    folder: Path, languages: Sequence[Language], with_drafts: bool, faults: list[Fault]
) -> tuple[list[Lesson], list[str]]:
    """The lessons in order, and what a link may call the drafts that are left out."""
    lessons: dict[str, Lesson] = {}
    drafts = []
    problems: dict[Path, list[Fault]] = {path: [] for path in sorted(folder.iterdir()) if path.is_dir()}
    read = {path: _read_lesson(path, languages, found) for path, found in problems.items()}
    published = {lesson.slug for lesson in read.values() if lesson and not lesson.is_draft}
    for path, lesson in read.items():
        # A draft of a lesson's next version may share its slug, and the published one is then shown.
        if lesson and lesson.is_draft and (not with_drafts or lesson.slug in {*published, *lessons}):
            drafts += [lesson.slug, *(n for e in lesson.editions.values() for n in (e.title, *e.aliases))]
            continue
        faults += problems[path]
        if lesson and lessons.setdefault(lesson.slug, lesson) is not lesson:
            faults.append(
                Fault(path, 1, f'{lessons[lesson.slug].name} is also called "{lesson.slug}". Rename one.')
            )
    return sorted(lessons.values(), key=lambda lesson: lesson.number), drafts


def read_course(folder: Path, with_drafts: bool = False) -> tuple[Course, list[Fault]]:
    require_folder(folder)
    settings, faults = read_course_settings(folder)
    languages = _read_languages(folder, settings, faults)
    glossary: list[Term] = []
    with collecting(faults):
        glossary, found = read_glossary(folder / "glossary.yaml", languages)
        faults += found
    lessons, drafts = _read_lessons(folder, languages, with_drafts, faults)
    if not lessons and not any(fault.blocking for fault in faults):
        raise BuildError(f"{folder} has no lesson to publish. Make one with the command `new my-lesson`.")
    course = Course(
        folder=folder,
        id=settings.id,
        languages=languages,
        title=translated(settings.title, languages),
        tagline=translated(settings.tagline, languages),
        about=translated(settings.about, languages),
        licence=translated(settings.licence, languages),
        parts={number: translated(title, languages) for number, title in settings.parts.items()},
        library=settings.library,
        figure_setup=settings.figure_setup,
        time_limit=settings.time_limit,
        glossary=glossary,
        lessons=lessons,
        drafts=drafts,
    )
    return course, faults

"""A course: `lessons/` with its settings and glossary, and `widgets/` beside it."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sitegen.cache import files_under
from sitegen.faults import BuildError, CourseError, Fault
from sitegen.reading.blocks import LANGUAGES, Edition
from sitegen.reading.checks import Checks, read_checks
from sitegen.reading.edition import read_edition
from sitegen.reading.text import nfc, read_settings, read_text, runnable
from sitegen.reading.words import Language

PACKAGE = Path(__file__).parents[1]
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").exists() else PACKAGE.parents[1]
LESSON_FOLDER = re.compile(r"(\d+)[-_ ]+(.+)")
# Images, the lesson's sources, and stray copies of them, which would give the solutions away.
NOT_DATA = re.compile(
    r"\.(svg|png|jpe?g|gif|webp|bak|orig|tmp|swp|pyc)$|\.md\b|^(copy of )?checks\b", re.IGNORECASE
)
MAX_FILE_MB = 20
Translated = dict[str, str]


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
        """The lesson in `language` or, failing that, in the one that it has."""
        return self.editions.get(language) or next(iter(self.editions.values()))


@dataclass(frozen=True)
class Term:
    id: str
    name: Translated
    meaning: Translated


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


def _translated(value: Any) -> Translated:
    return {language: value if isinstance(value, str) else str(value[language]) for language in LANGUAGES}


def _read_glossary(path: Path, faults: list[Fault]) -> list[Term]:
    text = read_text(path) if path.exists() else ""
    terms = []
    for key, entry in read_settings(text, path).items():
        try:
            terms.append(Term(key, _translated(entry["term"]), _translated(entry["means"])))
        except (KeyError, TypeError):
            line = text.count("\n", 0, max(0, text.find(f"\n{key}:") + 1)) + 1
            faults.append(Fault(path, line, f'give "{key}" a `term` and a `means`, each with ko and en.'))
    return terms


def _read_lesson(folder: Path, faults: list[Fault]) -> Lesson | None:
    files = {nfc(name): path for name, path in files_under(folder).items()}
    any_case = {name.lower(): path for name, path in files.items()}
    sources = {language: any_case[f"{language}.md"] for language in LANGUAGES if f"{language}.md" in any_case}
    name = LESSON_FOLDER.fullmatch(nfc(folder.name))
    if not name or not sources:
        if name or sources:
            message = "a lesson is a folder named like 21-my-lesson, with a ko.md or an en.md in it."
            faults.append(Fault(folder, 1, message))
        return None
    editions, checks = {}, Checks(folder / "checks.py")
    for language, path in sources.items():
        try:
            editions[language], found = read_edition(path, read_text(path))
            faults += found
        except CourseError as error:
            faults += error.faults
    try:
        checks = read_checks(checks.path)
    except CourseError as error:
        faults += error.faults
    for path in files.values():
        if path.stat().st_size > MAX_FILE_MB * 1e6:
            message = f"a lesson's file may take {MAX_FILE_MB} MB. Make it smaller, or move it elsewhere."
            faults.append(Fault(path, 1, message))
    data = {n: runnable(p) for n, p in files.items() if not NOT_DATA.search(n.rpartition("/")[2])}
    return Lesson(folder, int(name[1]), name[2], editions, checks, data) if editions else None


def require_folder(folder: Path) -> None:
    if not folder.is_dir():
        raise BuildError(f"There is no folder {folder}. Name the lessons' folder with --lessons.")


def read_course(folder: Path, with_drafts: bool = False) -> tuple[Course, list[Fault]]:
    require_folder(folder)
    faults: list[Fault] = []
    lessons: dict[str, Lesson] = {}
    drafts = []
    problems: dict[Path, list[Fault]] = {path: [] for path in sorted(folder.iterdir()) if path.is_dir()}
    read = {path: _read_lesson(path, found) for path, found in problems.items()}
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
    path, defaults = folder / "course.yaml", BUNDLED / "lessons/course.yaml"
    settings = read_settings(read_text(defaults), defaults)
    own = read_settings(read_text(path), path) if path.exists() else {}
    faults += [Fault(path, 1, f'there is no setting "{key}".') for key in own.keys() - settings.keys()]
    settings |= own
    try:
        course = Course(
            folder,
            str(settings["id"]),
            tuple(
                Language(code, {"languageName": name}) for code, name in dict(settings["languages"]).items()
            ),
            _translated(settings["title"]),
            _translated(settings["tagline"]),
            _translated(settings["about"]),
            _translated(settings["licence"]),
            {int(number): _translated(title) for number, title in dict(settings["parts"]).items()},
            str(settings["library"]),
            str(settings["figure_setup"]),
            int(settings["time_limit"]),
            _read_glossary(folder / "glossary.yaml", faults),
            sorted(lessons.values(), key=lambda lesson: lesson.number),
            drafts,
        )
    except (KeyError, TypeError, ValueError):
        message = "every text needs both ko and en; `time_limit` and the keys of `parts` are whole numbers."
        raise CourseError([*faults, Fault(path, 1, message)]) from None
    if not lessons and not faults:
        raise BuildError(f"{folder} has no lesson to publish. Make one with the command `new my-lesson`.")
    return course, faults

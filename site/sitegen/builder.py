"""The build from end to end: read, run, check, write."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from sitegen import cache, drafts
from sitegen.faults import BuildError, CourseError, Fault
from sitegen.reading.course import PACKAGE, Course, Lesson, read_course
from sitegen.reading.drift import find_drift
from sitegen.reading.targets import link_names
from sitegen.running import used_files
from sitegen.running.plan import Plan
from sitegen.running.pool import Pool
from sitegen.runtime.node import Service, bundle
from sitegen.runtime.packs import Runtime, get_runtime
from sitegen.writing.body import Body, BodyWriter, Settings
from sitegen.writing.lab import lab_files
from sitegen.writing.not_found import NOT_FOUND, not_found_page
from sitegen.writing.notebook import NotebookWriter
from sitegen.writing.pages import Files, PageWriter
from sitegen.writing.portable import portable
from sitegen.writing.reference import reference


@dataclass
class Site:
    files: Files
    faults: list[Fault]  # none of them blocking
    draft_faults: list[Fault]
    notes: list[str]  # for the author, and no fault


class Builder:
    """Keeps Node and Pyodide running between builds, until it is closed."""

    def __init__(self, lessons: Path, solutions: bool = True, only: Sequence[str] = ()) -> None:
        self.lessons, self.solutions, self.only = lessons, solutions, only
        self.drafts = False  # true only where the site is never written or served to others
        self.outdated = threading.Event()  # once set, a build gives up its jobs and raises OutdatedError
        self.runner: Pool | None = None
        self.typesetter: Service | None = None
        own = cache.files_under(PACKAGE).items()
        self.code_key = cache.digest_files(
            {name: path for name, path in own if not name.startswith("bundled/")}
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for service in (self.runner, self.typesetter):
            if service:
                service.close()
        cache.forget_unused()

    def warm_up(self) -> None:
        """Start what the next build will need, if the last one found everything in the cache."""
        if self.runner and self.typesetter:
            self.typesetter.start()
            self.runner.hosts[0].start()

    def build(self, lab: bool = True) -> Site:
        """Raises CourseError, with every fault there is, if any of them is blocking."""
        course, faults = read_course(self.lessons, self.drafts)
        drafts.mark_titles(course)
        if self.only:
            faults = self._narrow(course, faults)
        runtime = get_runtime(course.library, course.figure_setup)
        plans = [Plan(course, lesson) for lesson in course.lessons if self._wanted(lesson)]
        faults += self._run(plans, self._runner(runtime), course.time_limit)

        bodies: dict[str, dict[str, Body]] = {
            language: {lesson.slug: Body() for lesson in course.lessons} for language in course.languages
        }
        notebooks: dict[tuple[str, str], bytes] = {}
        downloads: Files = {}
        notes: list[str] = []
        for plan in plans:
            lesson = plan.lesson
            faults += [*plan.faults, *find_drift(lesson)]
            for language in course.languages:
                body, notebooks[language, lesson.name] = self._write_lesson(course, plan, language, runtime)
                bodies[language][lesson.slug] = body
                download = portable(notebooks[language, lesson.name], lesson, language, runtime, body)
                downloads[f"{language}/{lesson.name}/{lesson.name}.ipynb"] = download
                faults += [*body.faults, *_dead_links(course, body)]
            notes += used_files.left_out_notes(lesson, [own[lesson.slug] for own in bodies.values()])
        of_drafts = drafts.faults_of_drafts(course, faults)
        if any(fault.blocking for fault in set(faults) - of_drafts):
            raise CourseError(faults)

        writer = PageWriter(course, runtime, bundle())
        topics = reference(course, runtime.library, self.code_key)
        for language in course.languages:
            writer.search_index(language, bodies[language], topics)
            writer.lessons(language, bodies[language])
            writer.front_and_back(language, topics)
        writer.release()
        files = writer.files | downloads | (lab_files(runtime, course.lessons, notebooks) if lab else {})
        files[NOT_FOUND] = not_found_page(course)
        return Site(files, sorted(set(faults) - of_drafts), sorted(of_drafts), notes)

    def _run(self, plans: list[Plan], runner: Pool, seconds: int) -> list[Fault]:
        """Run every job, choose the files to publish, and run again the cells that saw any other file."""
        runner.run([job for plan in plans for job in plan.jobs.values()], seconds)
        faults = [fault for plan in plans for fault in used_files.choose_files(plan, self.solutions)]
        runner.run([job for plan in plans for job in used_files.as_students_run_them(plan)], seconds)
        return faults + [fault for plan in plans for job in plan.jobs.values() for fault in job.faults()]

    def _wanted(self, lesson: Lesson) -> bool:
        return not self.only or bool({lesson.slug, lesson.name, str(lesson.number)} & set(self.only))

    def _narrow(self, course: Course, faults: list[Fault]) -> list[Fault]:
        wanted = {lesson.folder for lesson in course.lessons if self._wanted(lesson)}
        if len(wanted) < len(set(self.only)):
            draft = "" if self.drafts else ", or is a draft, which only `serve` and `check` take"
            raise BuildError(f"--only names a lesson that is not in {course.folder}{draft}.")
        return [fault for fault in faults if fault.path.parent in {*wanted, course.folder}]

    def _runner(self, runtime: Runtime) -> Pool:
        if self.runner and self.runner.runtime.key != runtime.key:
            self.runner.close()
            self.runner = None
        self.runner = self.runner or Pool(runtime, self.outdated)
        return self.runner

    def _write_lesson(
        self, course: Course, plan: Plan, language: str, runtime: Runtime
    ) -> tuple[Body, bytes]:
        self.typesetter = self.typesetter or Service(bundle() / "node/typeset.js")
        lesson, settings = plan.lesson, Settings(self.solutions, tuple(sorted(runtime.data_packs)))
        jobs = {
            name: job for (code, name), job in plan.jobs.items() if code == lesson.edition(language).language
        }
        key = cache.digest(
            (self.code_key, language, settings, lesson.folder, course.figure_setup),
            (course.glossary, course.drafts, link_names(course)),
            [(job.key, job.result.problems) for job in jobs.values()],
            cache.digest_files(cache.files_under(lesson.folder)),
            (lesson.editions, list(lesson.files)),
        )
        written: tuple[Body, bytes] | None = cache.recall(key)
        if not written:
            results = {name: job.result for name, job in jobs.items()}
            body = BodyWriter(course, lesson, language, settings, self.typesetter).write(results)
            written = body, NotebookWriter(course, lesson, language, self.solutions).write(results)
            cache.remember(key, written)
        return written


def _dead_links(course: Course, body: Body) -> Iterator[Fault]:
    lessons = {lesson.slug: lesson for lesson in course.lessons}
    for link in body.links:
        if link.anchor not in {block.id for block in lessons[link.slug].edition(link.language).blocks}:
            message = f'this link is dead: nothing in lesson "{link.slug}" has the id "{link.anchor}".'
            yield Fault(link.path, link.line, message, blocking=not lessons[link.slug].is_draft)

"""Runs a course's code in the Pyodide that students get. Each result is cached by all that it depends on."""

import gzip
import json
import os
import queue
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rich.progress import track

from sitegen import cache
from sitegen.console import console
from sitegen.faults import CourseError, Fault
from sitegen.reading import blocks as b
from sitegen.reading.course import Course, Lesson
from sitegen.reading.text import read_text, runnable
from sitegen.runtime.node import Service, ServiceStopped, bundle
from sitegen.runtime.packs import Runtime

MAX_WIDGET_KB = 120  # compressed; a reader downloads this before the slider moves
SLOW_SECONDS = 15  # after which the author is told which job the build is waiting for
Place = tuple[Path, int]


class OutdatedError(Exception):
    """A source changed during the build, which gave up a job for that reason."""


@dataclass
class Job:
    name: str  # as in a message
    place: Place
    request: dict[str, Any]
    files: dict[str, Path]
    origins: dict[str, Place]  # for each source in the request, the line before its first
    expression_lines: list[int] = field(default_factory=list)
    advice: str = ""  # ends the message of a fault in the block's own code
    files_key: str = ""
    key: str = ""
    result: dict[str, Any] = field(default_factory=dict)

    def faults(self) -> Iterator[Fault]:
        for source, line, cause in self.result["problems"]:
            if source == "expression":
                yield Fault(self.place[0], self.expression_lines[line], f"this inline value fails: {cause}")
            else:
                path, offset = self.origins.get(source, self.place)
                advice = self.advice if source == "source" else ""
                yield Fault(path, max(1, offset + line), f"{self.name}: {cause}{advice}")


class Plan:
    """A lesson's jobs, by language and block id, and the faults that show without running anything."""

    def __init__(self, course: Course, lesson: Lesson) -> None:
        self.course, self.lesson = course, lesson
        self.jobs: dict[tuple[str, str], Job] = {}
        self.faults: list[Fault] = []
        self.checks_origin = {"checks": (lesson.checks.path, 0)}
        for edition in lesson.editions.values():
            self._add_edition(edition)
        blocks = [block for edition in lesson.editions.values() for block in edition.blocks]
        for check in lesson.checks.entries:
            kind = b.Exercise if check.kind == "exercise" else b.Block
            if not any(block.id == check.block_id and isinstance(block, kind) for block in blocks):
                message = f'the lesson has no {kind.__name__.lower()} with the id "{check.block_id}".'
                self.faults.append(Fault(lesson.checks.path, check.line, message))
            elif check.kind == "claim" and not check.takes_variables:
                request = {"op": "claims", "claims": [check.function], "checks": lesson.checks.source}
                name, place = f'claim for "{check.block_id}"', (lesson.checks.path, check.line)
                self.jobs["", check.function] = Job(
                    name, place, request, lesson.all_files, self.checks_origin
                )

    def _add_edition(self, edition: b.Edition) -> None:
        for block, cell in edition.with_cell_above():
            place = edition.path, block.line
            if isinstance(block, b.Cell):
                request = {"op": "cell", "source": block.source, "language": edition.language}
                request_lists = {"downloads": list(block.downloads), "expressions": [], "claims": []}
                origins = {"source": place} | self.checks_origin
                job = Job(
                    f'cell "{block.id}"', place, request | request_lists, self.lesson.all_files, origins
                )
                self.jobs[edition.language, block.id] = job
            elif isinstance(block, b.Exercise | b.Widget):
                try:
                    made = (
                        self._exercise(block, place)
                        if isinstance(block, b.Exercise)
                        else self._widget(block, place)
                    )
                    self.jobs[edition.language, block.id] = made
                except CourseError as error:
                    self.faults += error.faults
            self._attach(block, edition, self.jobs[edition.language, cell.id] if cell else None)

    def _attach(self, block: b.Block, edition: b.Edition, cell: Job | None) -> None:
        """Give a block's inline values and claims to the cell whose variables they use."""
        for text in block.prose():
            for value in b.INLINE_VALUE.finditer(text.text):
                line = text.line + text.text.count("\n", 0, value.start())
                if cell:
                    cell.request["expressions"].append(value[1].strip())
                    cell.expression_lines.append(line)
                else:
                    self.faults.append(Fault(edition.path, line, "an inline value needs a cell above it."))
        checks = self.lesson.checks
        for check in checks.entries:
            if check.kind == "claim" and check.takes_variables and check.block_id == block.id:
                if cell:
                    cell.request["claims"].append(check.function)
                    cell.request["checks"] = checks.source
                else:
                    self.faults.append(
                        Fault(checks.path, check.line, "this claim takes variables, but no cell is above.")
                    )

    def _exercise(self, block: b.Exercise, place: Place) -> Job:
        checks = self.lesson.checks
        check = next((c for c in checks.entries if c.kind == "exercise" and c.block_id == block.id), None)
        if not check:
            message = (
                f'exercise "{block.id}" has no check. Add @exercise("{block.id}", cases=...) to checks.py.'
            )
            raise CourseError([Fault(*place, message)])
        if not block.solution:  # reading has reported it
            raise CourseError([])
        request = {"op": "exercise", "function": check.function, "line": check.line, "checks": checks.source}
        request |= {"source": block.source, "solution": block.solution.source}
        origins = {"source": place, "solution": (place[0], block.solution.line)} | self.checks_origin
        return Job(f'exercise "{block.id}"', place, request, self.lesson.all_files, origins)

    def _widget(self, block: b.Widget, place: Place) -> Job:
        files = cache.files_under(self.course.widgets)
        shared = {name: runnable(path) for name, path in files.items() if name.startswith("_")}
        path = files.get(f"{block.name}.py")
        if not path:
            raise CourseError(
                [Fault(*place, f'there is no widget "{block.name}". Write widgets/{block.name}.py.')]
            )
        request = {"op": "widget", "source": read_text(path), "languages": b.LANGUAGES}
        return Job(f'widget "{block.name}"', (path, 0), request, self.lesson.all_files | shared, {})


class Runner:
    """A few Pyodide processes, kept warm from one build to the next."""

    def __init__(self, runtime: Runtime, outdated: threading.Event) -> None:
        self.runtime, self.outdated = runtime, outdated
        files = {name: str(path) for name, path in runtime.files.items()}
        setup = json.dumps({"runtime": runtime.settings, "pyodide": str(runtime.pyodide), "files": files})
        setup_file = cache.root() / "hosts" / f"{cache.digest(setup)}.json"
        cache.write_atomically(setup_file, setup.encode())
        count = int(os.environ.get("ARAC_JOBS") or min(4, os.cpu_count() or 1))
        self.hosts = [Service(bundle() / "node/host.js", str(setup_file)) for _ in range(count)]
        self.overran: dict[tuple[str, int], dict[str, Any]] = {}  # by job and limit, while the preview lasts
        self.idle: queue.LifoQueue[Service] = queue.LifoQueue()
        for host in reversed(self.hosts):
            self.idle.put(host)

    def run(self, jobs: list[Job], seconds: int) -> None:
        """Fill in each job's key and result."""
        digests: dict[tuple[Path, ...], str] = {}
        for job in jobs:
            paths = tuple(job.files.values())
            job.files_key = digests[paths] = digests.get(paths) or cache.digest_files(job.files)
            job.key = cache.digest(self.runtime.key, job.request, job.files_key)
            job.result = cache.recall(job.key) or self.overran.get((job.key, seconds), {})
        waiting = {job.key: job for job in jobs if not job.result}
        if waiting:
            label = f"Running {len(waiting)} cells, exercises and widgets"
            if not console.is_terminal:
                console.print(f"{label} ...")
            # Starting another Python takes as long as a few jobs do.
            pool = ThreadPoolExecutor(min(len(self.hosts), 1 + len(waiting) // 8))
            try:
                done = pool.map(lambda job: self._do(job, seconds), waiting.values())
                results = list(
                    track(
                        done,
                        label,
                        len(waiting),
                        console=console,
                        transient=True,
                        disable=not console.is_terminal,
                    )
                )
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
            if not all(results):
                raise OutdatedError
            by_key = dict(zip(waiting, results, strict=True))
            for job in jobs:
                job.result = job.result or by_key[job.key]

    def _do(self, job: Job, seconds: int) -> dict[str, Any]:
        """The job's result, which is empty if the job was given up."""
        if self.outdated.is_set():
            return {}
        host = self.idle.get()
        slow = Fault(*job.place, f"still waiting for {job.name} ...")
        reminder = threading.Timer(SLOW_SECONDS, console.print, [str(slow)])
        reminder.daemon = True
        reminder.start()
        try:
            files = {name: str(path) for name, path in job.files.items()}
            result: dict[str, Any] = host.ask(
                {"request": job.request, "files": files}, seconds, self.outdated
            )
        except ServiceStopped as stopped:  # this may be the machine's doing, so it is not cached
            if self.outdated.is_set():
                return {}
            result = {"problems": [("job", 0, str(stopped))]}
            if isinstance(stopped.__cause__, TimeoutError):  # else every other edit would wait for it again
                self.overran[job.key, seconds] = result
            return result
        finally:
            reminder.cancel()
            self.idle.put(host)
        for frames in result.get("frames", {}).values():
            if (size := len(gzip.compress(json.dumps(frames).encode())) // 1000) > MAX_WIDGET_KB:
                cause = (
                    f"its frames take {size} KB, and the limit is {MAX_WIDGET_KB}. Use fewer frames or points"
                )
                result["problems"] = [("source", 1, cause)]
        if cache.digest_files(job.files) == job.files_key:  # else one was saved while the job waited
            cache.remember(job.key, result)
        return result

    def close(self) -> None:
        for host in self.hosts:
            host.close()

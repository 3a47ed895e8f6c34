"""What the build asks of the kernel. A job starts afresh, and reports problems as (source, line, cause)."""

import inspect
import linecache
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sitegen.kernel import protocol, rubrics
from sitegen.kernel.checking import Answer
from sitegen.kernel.errors import CELL_PREFIX, describe, own_lines
from sitegen.kernel.lesson_files import hiding, recording
from sitegen.kernel.outputs import Output
from sitegen.kernel.shell import Shell, compile_source
from sitegen.kernel.widgets.building import circumstances, widget_data
from sitegen.kernel.widgets.widget import WidgetError, load


class Job:
    """Runs the steps of one request, and notes in `reply` what went wrong and which files were opened."""

    def __init__(
        self, shell: Shell, reply: protocol.JobReply, hidden: dict[str, list[str]] | None = None
    ) -> None:
        self.shell, self.reply, self.hidden = shell, reply, hidden or {}

    @contextmanager
    def step(self, source: str, line: int = 0, outputs: list[Output] | None = None) -> Iterator[None]:
        """Turn whatever the body raises into a problem in `source`."""
        with (
            hiding(self.shell.folder, self.hidden.get(source, [])),
            recording(self.shell.folder, self.reply.opened.setdefault(source, {})),
            self.shell.capturing(([] if outputs is None else outputs).append),
        ):
            yield
        if error := self.shell.error:
            lines = [number for file, number in own_lines(error) if file == f"{CELL_PREFIX}{source}>"]
            output, _ = describe(error, "en")
            cause = f"{output['ename']}: {output['evalue']}"
            if isinstance(error, ModuleNotFoundError):
                cause += f". The site has the standard library, {self.shell.packages}"
                cause += " and the course's own modules"
            elif isinstance(error, AssertionError) and lines:
                statement = linecache.getline(f"{CELL_PREFIX}{source}>", lines[-1]).strip()
                cause = f"this no longer holds: {statement} {error}".strip()
            self.reply.problems.append((source, lines[-1] if lines else line, cause))


def run_module(source: str, name: str) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "__main__"}
    exec(compile_source(source, name), names)
    return names


def _cell(shell: Shell, request: protocol.Cell) -> protocol.CellReply:
    reply = protocol.CellReply()
    job = Job(shell, reply, request.hidden)
    with job.step("source", outputs=reply.outputs):
        shell.execute(request.source, "source")
    if reply.problems:
        return reply
    reply.changes_setup = bool(shell.setup and shell.setup.is_changed_in(shell.namespace))
    for i, expression in enumerate(request.expressions):
        with job.step("expression", i):
            reply.values[expression] = " ".join(str(eval(expression, shell.namespace)).split())
    for name in request.downloads:
        if not (shell.folder / name).is_file():
            reply.problems.append(("source", 0, f'it offers "{name}" for download but does not write it'))
    if request.claims:
        _test_claims(job, request.claims, request.checks)
    return reply


def _claim(shell: Shell, request: protocol.Claim) -> protocol.JobReply:
    job = Job(shell, protocol.JobReply())
    _test_claims(job, [request.function], request.checks)
    return job.reply


def _test_claims(job: Job, claims: list[str], source: str) -> None:
    checks: dict[str, Any] = {}
    with job.step("checks"):
        checks = run_module(source, "checks")
    for name in claims if checks else ():
        with job.step("checks", checks[name].__code__.co_firstlineno):
            wanted, variables = inspect.signature(checks[name]).parameters, job.shell.namespace
            if missing := [variable for variable in wanted if variable not in variables]:
                raise NameError(f'the claim asks for "{missing[0]}", which its cell does not define')
            checks[name](**{variable: variables[variable] for variable in wanted})


def _exercise(shell: Shell, request: protocol.Exercise) -> protocol.ExerciseReply:
    reply = protocol.ExerciseReply()
    job = Job(shell, reply)
    solution = Answer(shell, request.solution, "solution")
    origin = ("solution", 0) if request.task else ("checks", request.line)
    with job.step(*origin):
        if request.task:
            rubric = rubrics.from_solution(solution, request.task)
        else:
            rubric = rubrics.from_checks(
                request.function, run_module(request.checks, "checks")[request.function]
            )
    if reply.problems:
        return reply
    for name, source in request.mistakes.items():
        with job.step(f"mistake {name}"):
            rubrics.add_written_mistake(rubric, name, Answer(shell, source, "mistake"))
    with job.step(*origin):
        reply.rubric = rubrics.packed(rubric)
    if reply.rubric:
        shell.start_afresh(str(shell.folder))
        with job.step("solution"):
            rubrics.prove_passes(solution, reply.rubric)
        shell.start_afresh(str(shell.folder))
        with job.step("source"):
            rubrics.prove_fails(Answer(shell, request.source, "source"), reply.rubric, not request.task)
    return reply


def _widget(shell: Shell, request: protocol.Widget) -> protocol.WidgetReply:
    reply, widget = protocol.WidgetReply(), None
    with Job(shell, reply).step("source", 1):
        widget = load(request.source)
        reply.frames = widget_data(widget, request.languages)
    if error := shell.error:
        source, line, cause = reply.problems.pop()
        if isinstance(error, WidgetError):
            line, cause = error.line, str(error)
        reply.problems.append((source, line, cause.rstrip(".") + circumstances(widget, error)))
    return reply


def do(shell: Shell, request: protocol.JobRequest) -> protocol.JobReply:
    if fonts := sys.modules.get("matplotlib.font_manager"):
        fonts._get_font.cache_clear()  # so that the host sees which fonts this job opens
    match request:
        case protocol.Cell():
            return _cell(shell, request)
        case protocol.Question():
            from sitegen.kernel.questions import work_out

            return work_out(shell, request)
        case protocol.Claim():
            return _claim(shell, request)
        case protocol.Exercise():
            return _exercise(shell, request)
        case protocol.Widget():
            return _widget(shell, request)

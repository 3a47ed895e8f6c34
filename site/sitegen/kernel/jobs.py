"""What the build asks of the kernel. A job starts afresh, and reports problems as (source, line, cause)."""

import inspect
import linecache
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sitegen.kernel.errors import CELL_PREFIX, describe, own_lines
from sitegen.kernel.frames import all_frames
from sitegen.kernel.grading import Rubric, attempt, grade
from sitegen.kernel.lesson_files import Opened, hiding, recording
from sitegen.kernel.outputs import Output
from sitegen.kernel.shell import Shell, compile_source

MAX_RUBRIC_KB = 400


class Job:
    def __init__(self, shell: Shell, request: dict[str, Any]) -> None:
        self.shell = shell
        self.request = request
        self.problems: list[tuple[str, int, str]] = []
        self.opened: dict[str, Opened] = {}  # by source

    @contextmanager
    def step(self, source: str, line: int = 0, outputs: list[Output] | None = None) -> Iterator[None]:
        """Turn whatever the body raises into a problem in `source`."""
        with (
            hiding(self.shell.folder, self.request.get("hidden", {}).get(source, [])),
            recording(self.shell.folder, self.opened.setdefault(source, {})),
            self.shell.capturing(([] if outputs is None else outputs).append),
        ):
            yield
        if error := self.shell.error:
            lines = [number for file, number in own_lines(error) if file == f"{CELL_PREFIX}{source}>"]
            output, _ = describe(error, "en")
            cause = f"{output['ename']}: {output['evalue']}"
            if isinstance(error, ModuleNotFoundError):
                cause += ". The site has the standard library, NumPy, matplotlib and the course's own modules"
            elif isinstance(error, AssertionError) and lines:
                statement = linecache.getline(f"{CELL_PREFIX}{source}>", lines[-1]).strip()
                cause = f"this no longer holds: {statement} {error}".strip()
            self.problems.append((source, lines[-1] if lines else line, cause))

    def load(self, source: str) -> dict[str, Any]:
        names: dict[str, Any] = {"__name__": "__main__"}
        exec(compile_source(self.request[source], source), names)
        return names

    def cell(self) -> dict[str, Any]:
        outputs: list[Output] = []
        values: dict[str, str] = {}
        with self.step("source", outputs=outputs):
            self.shell.execute(self.request["source"], "source")
        if not self.problems:
            for i, expression in enumerate(self.request["expressions"]):
                with self.step("expression", i):
                    values[expression] = " ".join(str(eval(expression, self.shell.namespace)).split())
            for name in self.request["downloads"]:
                if not (self.shell.folder / name).is_file():
                    self.problems.append(
                        ("source", 0, f'it offers "{name}" for download but does not write it')
                    )
            self.claims()
        return {"outputs": outputs, "values": values}

    def claims(self) -> dict[str, Any]:
        checks: dict[str, Any] = {}
        if self.request["claims"]:
            with self.step("checks"):
                checks = self.load("checks")
        for name in self.request["claims"] if checks else ():
            with self.step("checks", checks[name].__code__.co_firstlineno):
                wanted = inspect.signature(checks[name]).parameters
                if missing := [variable for variable in wanted if variable not in self.shell.namespace]:
                    raise NameError(f'the claim asks for "{missing[0]}", which its cell does not define')
                checks[name](**{variable: self.shell.namespace[variable] for variable in wanted})
        return {}

    def exercise(self) -> dict[str, Any]:
        rubric = None
        with self.step("checks", self.request["line"]):
            rubric = _rubric(self.request["function"], self.load("checks")[self.request["function"]])
        if rubric is None:
            return {}
        for source in ("solution", "source"):
            self.shell.start_afresh(str(self.shell.folder))
            with self.step(source):
                self.shell.execute(self.request[source], source)
            if self.shell.error:
                continue
            with self.step(source):
                verdict, _ = grade(Rubric.unpack(rubric), self.shell.namespace, "en")
                if verdict["code"] == "checkMissing":
                    raise NameError(
                        f"the check calls {self.request['function']}(), which is not defined here"
                    )
                if source == "source" and verdict["code"] == "checkPassed":
                    raise ValueError("the starter already passes its check. Leave something to do")
                if source == "solution" and verdict["code"] != "checkPassed":
                    found = "given {input}, it gives {got} and not {expected}".format(**verdict)
                    raise ValueError(f"the solution fails its check: {found}")
        return {"rubric": rubric}

    def widget(self) -> dict[str, Any]:
        frames = {}
        with self.step("source", 1):
            frames = all_frames(self.load("source"), self.request["languages"])
        return {"frames": frames}


def _rubric(name: str, exercise: Any) -> str:
    """Work out every expected result, and prove that the cases tell right from wrong."""
    expected = []
    for case in exercise.cases:
        result, error = attempt(exercise.reference, case)
        if error:
            raise error
        expected.append(result)
    parameters = list(inspect.signature(exercise.reference).parameters)
    rubric = Rubric(name, parameters, exercise.cases, expected, [], exercise.tolerance, exercise.ordered)
    if all(rubric.agree(result, expected[0]) for result in expected):
        raise ValueError("a constant would pass. Give cases whose results differ")
    for function, words in exercise.mistakes:
        results = [attempt(function, case)[0] for case in exercise.cases]
        if all(map(rubric.agree, results, expected)):
            raise ValueError(f"the mistake {function.__name__}() passes. Add a case that shows it")
        if any(all(map(rubric.agree, results, earlier)) for earlier, _ in rubric.mistakes):
            raise ValueError(f"no case tells the mistake {function.__name__}() from an earlier one. Add one")
        rubric.mistakes.append((results, vars(words)))
    packed = rubric.pack()
    if len(packed) > MAX_RUBRIC_KB * 1000:
        raise ValueError(f"its cases and results take over {MAX_RUBRIC_KB} KB. Use smaller inputs")
    return packed


def do(shell: Shell, request: dict[str, Any]) -> dict[str, Any]:
    if fonts := sys.modules.get("matplotlib.font_manager"):
        fonts._get_font.cache_clear()  # so that the host sees which fonts this job opens
    job = Job(shell, request)
    result: dict[str, Any] = getattr(job, request["op"])()
    return result | {"problems": job.problems, "opened": job.opened}

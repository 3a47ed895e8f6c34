"""The build's side of an exercise: works out its rubric, and proves that it tells right from wrong."""

import copy
import inspect
from typing import Any

from sitegen.kernel import protocol
from sitegen.kernel.checking import Answer, check, stopped_by
from sitegen.kernel.forbidden import Watch, resolve
from sitegen.kernel.grading import Mistake, Rubric, attempt
from sitegen.kernel.variables import run_with_inputs, work_in

MAX_RUBRIC_KB = 400
TOLERANCE = 1e-6
# Why a solution fails, by the code of its verdict.
CAUSES = {
    "checkMissing": "the check calls {name}(), which is not defined here",
    "checkForbidden": "the solution calls {name}, which is forbidden",
    "checkForbiddenThrough": "the solution calls {called}(), and so uses {name}, which is forbidden",
    "checkFailed": "the solution fails its check: given {input}, it gives {got} and not {expected}",
}
UNSTEADY = "the solution fails its own check. Does it give the same result on every run? Seed what is random"


def _results(function: Any, cases: list[tuple[Any, ...]]) -> list[Any]:
    outcomes = [attempt(function, case) for case in cases]
    if error := next((error for _, error in outcomes if error), None):
        raise error
    return [result for result, _ in outcomes]


def _of_function(name: str, function: Any, cases: list[tuple[Any, ...]], tolerance: float) -> Rubric:
    parameters = list(inspect.signature(function).parameters)
    return Rubric(name, parameters, cases, _results(function, cases), [], tolerance, True)


def _refuse_constant(rubric: Rubric) -> None:
    if all(rubric.agree(result, rubric.expected[0]) for result in rubric.expected):
        raise ValueError("a constant would pass. Give cases whose results differ")


def _add_mistake(rubric: Rubric, mistake: Mistake, called: str) -> None:
    if not rubric.wrong(mistake.results):
        raise ValueError(f"the mistake {called} passes. Add a case that shows it")
    if rubric.mistake_with(mistake.results):
        raise ValueError(f"no case tells the mistake {called} from an earlier one. Add one")
    rubric.mistakes.append(mistake)


def from_checks(name: str, exercise: Any) -> Rubric:
    """`exercise` is what `@exercise` made of the function `name` in checks.py."""
    rubric = _of_function(name, exercise.reference, exercise.cases, exercise.tolerance)
    rubric.ordered, rubric.forbid = exercise.ordered, list(exercise.forbid)
    _refuse_constant(rubric)
    for function, words in exercise.mistakes:
        results = [attempt(function, case)[0] for case in exercise.cases]
        _add_mistake(rubric, Mistake(results, vars(words), function.__name__), f"{function.__name__}()")
    return rubric


def _of_variables(solution: Answer, task: protocol.Task, given: dict[str, Any], tolerance: float) -> Rubric:
    """The solution has run, and `given` is what it set its inputs to."""
    names, inputs = solution.shell.namespace, task["inputs"]
    rubric = Rubric("", inputs, [tuple(given[name] for name in inputs)], [], [], tolerance, True)
    for name in task["variables"]:
        if callable(names[name]):
            raise TypeError(f'"{name}" is a function. Give calls of it, as in check="{name}(1), {name}(2)"')
        rubric.variables[name] = int(work_in(solution.source, name, names, rubric.agree))
    for change in task["vary"]:
        exec(change, changed := names | copy.deepcopy(given))
        rubric.cases.append(tuple(changed[name] for name in inputs))
    rubric.expected, errors, _ = solution.results(rubric, Watch([]))
    if error := next(filter(None, errors), None):
        raise error
    return rubric


def from_solution(solution: Answer, task: protocol.Task) -> Rubric:
    """For a check that is written in the lesson. Its expressions may use the solution's variables."""
    function, inputs = task["function"], task["inputs"]
    tolerance = TOLERANCE if task["tolerance"] is None else task["tolerance"]
    with solution.alone() as names:
        solution.set_up()
        given = run_with_inputs(solution.source, solution.name, names, inputs, {})
        missing = [name for name in task["variables"] or [function] if name not in names]
        if missing := missing + [name for name in inputs if name not in given]:
            raise NameError(f'the opening line names "{missing[0]}", which the solution does not set')
        if function:
            cases = [eval(arguments, names) for arguments in task["cases"]]
            rubric = _of_function(function, names[function], cases, tolerance)
        else:
            rubric = _of_variables(solution, task, given, tolerance)
    if function or inputs:
        _refuse_constant(rubric)
    rubric.forbid = task["forbid"]
    return rubric


def add_written_mistake(rubric: Rubric, name: str, answer: Answer) -> None:
    with answer.alone() as names:
        try:
            answer.shell.execute(answer.source, answer.name)
        except Exception as error:
            results = stopped_by(error, rubric)
        else:
            if missing := [wanted for wanted in rubric.variables or [rubric.function] if wanted not in names]:
                raise NameError(f'the mistake "{name}" does not define "{missing[0]}"')
            if rubric.variables:
                results = answer.results(rubric, Watch([]))[0]
            else:
                results = [attempt(names[rubric.function], case)[0] for case in rubric.cases]
    _add_mistake(rubric, Mistake(results, {}, name), f'"{name}"')


def packed(rubric: Rubric) -> str:
    for name in rubric.forbid:
        resolve(name)
    if len(text := rubric.pack()) > MAX_RUBRIC_KB * 1000:
        raise ValueError(f"its cases and results take over {MAX_RUBRIC_KB} KB. Use smaller inputs")
    return text


def prove_passes(solution: Answer, rubric: str) -> None:
    verdict = check(solution, Rubric.unpack(rubric), lambda output: None)
    if solution.shell.error:
        raise solution.shell.error
    if not verdict:
        raise ValueError("the solution exits before it can be checked")
    if verdict["code"] != "checkPassed":
        cause = CAUSES.get(verdict["code"].replace("checkNothing", "checkFailed"), UNSTEADY)
        raise ValueError(cause.format(**verdict, **verdict["values"]))


def prove_fails(starter: Answer, rubric: str, must_define: bool) -> None:
    """A starter may hold a blank or raise an error."""
    verdict = check(starter, Rubric.unpack(rubric), lambda output: None)
    starter.shell.error = None
    if verdict and verdict["code"] == "checkPassed":
        raise ValueError("the starter already passes its check. Leave something to do")
    if verdict and verdict["code"] == "checkMissing" and must_define:
        raise NameError(CAUSES["checkMissing"].format(**verdict["values"]))

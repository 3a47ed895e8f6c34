"""An exercise's parts: what it checks, its solution, its foreseen mistakes, and its lines to put in order."""

import ast
import re
from collections.abc import Mapping

from sitegen.kernel.protocol import Task
from sitegen.reading import blocks as b
from sitegen.reading.lines import split_distractors, unordered

OPTIONS = ("check", "vary", "forbid", "tolerance")
BLANK = re.compile(r"(?<!\w)___(?!\w)")  # as in web/cell/blanks.ts
EDIT = re.compile(r"[\s,;]*`([^`\n]+)`\s*(?:→|->)\s*`([^`\n]+)`")
CODE = re.compile(r"(?ms)^```(?:python|py)?[ \t]*\n(.*?)\n```[ \t]*$")
CHECK_FORM = 'check= takes variables, as in check="mean, sd", or calls of one function: check="f(1), f(2)".'
VARY_FORM = 'vary= takes assignments with a ; between them, as in vary="x = [1, 5]; x = [2]".'


def _statements(text: str, form: str) -> list[ast.stmt]:
    try:
        return ast.parse(text.strip()).body
    except SyntaxError:
        raise ValueError(form) from None


def _read_check(text: str, task: Task) -> None:
    if re.fullmatch(r"[\w\s,]+", text):
        task["variables"] = text.replace(",", " ").split()
        return
    match _statements(text, CHECK_FORM):
        case [ast.Expr(value)]:
            calls = value.elts if isinstance(value, ast.Tuple) else [value]
        case _:
            raise ValueError(CHECK_FORM)
    for call in calls:
        match call:
            case ast.Call(ast.Name(name), arguments, []) if task["function"] in ("", name):
                task["function"] = name
                task["cases"].append(ast.unparse(ast.Tuple(arguments)))
            case _:
                raise ValueError(CHECK_FORM)


def _read_vary(text: str, task: Task) -> None:
    for change in _statements(text, VARY_FORM):
        if not isinstance(change, ast.Assign):
            raise ValueError(VARY_FORM)
        names = [n.id for target in change.targets for n in ast.walk(target) if isinstance(n, ast.Name)]
        task["inputs"] = list(dict.fromkeys(task["inputs"] + names))
        task["vary"].append(ast.unparse(change))
    if task["vary"] and not task["variables"]:
        raise ValueError(
            "vary= changes the inputs of an exercise that checks variables. Name them in check=."
        )


def _read_task(options: Mapping[str, str]) -> Task | None:
    if "check" not in options:
        if given := [option for option in OPTIONS if option in options]:
            raise ValueError(f"{given[0]}= needs check=. For a check in checks.py, give it there.")
        return None
    forbid = options.get("forbid", "").replace(",", " ").split()
    task = Task(function="", cases=[], variables=[], inputs=[], vary=[], forbid=forbid, tolerance=None)
    _read_check(options["check"], task)
    _read_vary(options.get("vary", ""), task)
    if "tolerance" in options:
        if not re.fullmatch(r"\d*\.?\d+(e-?\d+)?", options["tolerance"]):
            raise ValueError("tolerance= takes a number, as in tolerance=0.01.")
        task["tolerance"] = float(options["tolerance"])
    return task


def read_exercise(code: b.Code, options: Mapping[str, str], to_order: bool) -> b.Exercise:
    """With `to_order`, the code is the solution, and what students see of it is its lines out of order."""
    exercise = b.Exercise(code.id, code.line, code.source, task=_read_task(options), to_order=to_order)
    if to_order:
        add_solution(exercise, code.source, code.line)
        exercise.source = unordered(exercise)
    return exercise


def add_solution(exercise: b.Exercise | None, source: str, line: int) -> None:
    if not exercise:
        raise ValueError("a solution belongs to the exercise above it, and there is none.")
    if exercise.solution:
        raise ValueError(f'exercise "{exercise.id}" already has a solution. Remove one.')
    source, exercise.distractors = split_distractors(source)
    exercise.solution = b.Code(exercise.id, line, source)
    if BLANK.search(re.sub("#.*", "", source)):
        raise ValueError(f'the solution of "{exercise.id}" still has a blank. Fill in each ___.')


def _edits(text: str) -> tuple[list[tuple[str, str]], str]:
    """Each `old` → `new` at the start of the text, and the rest of it."""
    edits = []
    while edit := EDIT.match(text):
        edits.append((edit[1], edit[2]))
        text = text[edit.end() :]
    return edits, text


def _edited(source: str, edits: list[tuple[str, str]], what: str) -> str:
    """Blanks are filled in their order. Any other text must be in one place only, comments apart."""
    for old, new in edits:
        code = re.sub(r"(?m)(?<!\S)#.*", lambda comment: " " * len(comment[0]), source)
        whole_words = r"\b" * old[0].isalnum() + re.escape(old) + r"\b" * old[-1].isalnum()
        places = list((BLANK if old == "___" else re.compile(whole_words)).finditer(code))
        if not places:
            raise ValueError(f"`{old}` is not in the {what}. Copy it from there.")
        if len(places) > 1 and old != "___":
            raise ValueError(f"`{old}` is in the {what} {len(places)} times. Give more of its line.")
        source = source[: places[0].start()] + new + source[places[0].end() :]
    return source


def add_short_solution(exercise: b.Exercise | None, content: b.Markdown) -> None:
    """A solution that is written as changes to the starter."""
    edits, rest = _edits(content.text)
    if not edits or rest.strip():
        raise ValueError(
            "write this solution as changes to the starter, as in > [!solution] `___` → `x + 1`."
        )
    source = _edited(exercise.source, edits, "starter") if exercise else ""
    add_solution(exercise, source, exercise.line if exercise else content.line)


def add_mistake(exercise: b.Exercise | None, name: str, content: b.Markdown) -> None:
    """Its code is the starter with its blanks filled, the solution with changes, or is given whole."""
    if not exercise or not exercise.solution:
        raise ValueError("a mistake belongs after the solution of an exercise. Move it there.")
    name = name or f"mistake-{len(exercise.mistakes) + 1}"
    if not b.NAME.fullmatch(name) or any(mistake.name == name for mistake in exercise.mistakes):
        raise ValueError("give this mistake a name of its own, as in > [!mistake | no-root].")
    edits, feedback = _edits(content.text)
    if any(old == "___" for old, _ in edits):
        source = _edited(exercise.source, edits, "starter")
    elif edits:
        source = _edited(exercise.solution.source, edits, "solution")
    elif whole := CODE.search(feedback):
        source, feedback = whole[1], CODE.sub("", feedback, count=1)
    else:
        raise ValueError("start this mistake with its change to the solution, as in `np.log2` → `np.log`.")
    if BLANK.search(re.sub("#.*", "", source)):
        raise ValueError(f'the mistake "{name}" leaves a blank. Fill in each ___.')
    if not feedback.strip():
        raise ValueError(f'the mistake "{name}" has no feedback. Say what went wrong, on the next line.')
    line = content.line + content.text.count("\n", 0, max(0, content.text.find(feedback.strip())))
    exercise.mistakes.append(b.Mistake(name, content.line, source, b.Markdown(feedback.strip(), line)))

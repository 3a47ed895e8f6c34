"""Blocks that are written as fenced code. A new kind is a function here, and its line in `ROLES`."""

import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from sitegen.faults import CourseError
from sitegen.reading import blocks as b
from sitegen.reading import exercise
from sitegen.reading.settings import read_yaml

OPENING = re.compile(r"(?:python|py|yaml)\s*\{(.*)\}", re.IGNORECASE)
FLAGS = (
    "predict",
    "order",
)
OPTIONS = ("upload", "download", *exercise.OPTIONS)


@dataclass(frozen=True)
class Fence:
    """Code under an opening line such as ```python {#draw .run .predict upload=table}."""

    path: Path
    line: int
    source: str
    ids: list[str]
    flags: set[str]
    options: dict[str, str]

    @property
    def id(self) -> str:
        if len(self.ids) != 1 or not b.NAME.fullmatch(self.ids[0]):
            raise ValueError("give this block one id of letters, digits and hyphens, as in {#my-cell .run}.")
        return self.ids[0]


def _cell(fence: Fence, above: list[b.Block]) -> b.Cell:
    uploads, downloads = (tuple(fence.options.get(key, "").split()) for key in ("upload", "download"))
    if not all(map(b.NAME.fullmatch, uploads + downloads)):
        raise ValueError("upload= and download= take plain names, with no folder in them.")
    return b.Cell(fence.id, fence.line, fence.source, "predict" in fence.flags, uploads, downloads)


def _setup(fence: Fence, above: list[b.Block]) -> b.Setup:
    if fence.flags or fence.options:
        raise ValueError("a set-up takes no options. Write ```python {.setup}.")
    return b.Setup(fence.id if fence.ids else "setup", fence.line, fence.source)


def _exercise(fence: Fence, above: list[b.Block]) -> b.Exercise:
    code = b.Code(fence.id, fence.line, fence.source)
    return exercise.read_exercise(code, fence.options, "order" in fence.flags)


def _solution(fence: Fence, above: list[b.Block]) -> None:
    exercise.add_solution(b.last_exercise(above), fence.source, fence.line)


def _question(fence: Fence, above: list[b.Block]) -> None:
    if not above or not isinstance(question := above[-1], b.Question):
        raise ValueError(".question code draws for a quiz or a prediction. Put it straight after that box.")
    if question.code:
        raise ValueError("this question already has its code. Join the two.")
    question.code = b.Code("", fence.line, fence.source)


def _widget(fence: Fence, above: list[b.Block]) -> b.Widget:
    document = read_yaml(fence.source, fence.path, fence.line + 1)
    if document.faults:
        raise CourseError(document.faults)
    if document.values.keys() - {"name"}:
        raise ValueError("a widget takes only `name: ...`. Its settings are in its Python file.")
    return b.Widget(fence.id, fence.line, str(document.values.get("name", fence.id)))


def _listing(fence: Fence, above: list[b.Block]) -> b.Listing:
    return b.Listing(fence.id, fence.line, fence.source)


# Each returns a new block, or adds to one of those above. It raises ValueError for the author's mistake.
ROLES: dict[str, Callable[[Fence, list[b.Block]], b.Block | None]] = {
    "run": _cell,
    "exercise": _exercise,
    "solution": _solution,
    "question": _question,
    "widget": _widget,
    "native": _listing,
    "setup": _setup,
}


def read_fence(attributes: str, source: str, path: Path, line: int, above: list[b.Block]) -> b.Block | None:
    """`attributes` is what stands between the braces of the opening line."""
    words = shlex.split(attributes)
    ids = [word[1:] for word in words if word.startswith("#")]
    options = dict(word.split("=", 1) for word in words if "=" in word)
    marks = {word.removeprefix(".") for word in words if not word.startswith("#") and "=" not in word}
    if unknown := sorted(marks - {*ROLES, *FLAGS} | options.keys() - OPTIONS):
        *known, last = *(f".{mark}" for mark in (*ROLES, *FLAGS)), *(f"{option}=" for option in OPTIONS)
        raise ValueError(f'"{unknown[0]}" means nothing here. Use {", ".join(known)} or {last}.')
    roles = (
        marks.difference(FLAGS)
        or ({"exercise"} if "order" in marks else set())
        or ({"run"} if marks else set())
    )
    if len(roles) != 1:
        raise ValueError(f"give this block exactly one of {', '.join('.' + role for role in ROLES)}.")
    if roles != {"exercise"} and (stray := {"order", *exercise.OPTIONS} & {*marks, *options}):
        raise ValueError(f'"{min(stray)}" has a meaning only on an .exercise. Move it there.')
    return ROLES[roles.pop()](Fence(path, line, source, ids, marks.intersection(FLAGS), options), above)

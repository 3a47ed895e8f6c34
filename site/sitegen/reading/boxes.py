"""Blocks that are written as `> [!kind]`. A new kind is a function here, and its line in `KINDS`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from sitegen.reading import blocks as b
from sitegen.reading.exercise import add_mistake, add_short_solution
from sitegen.reading.quiz import has_options, read_question

OPENING = re.compile(r"\s*\[!\s*([^\[\]|\s]+)\s*(?:\|\s*([^\]]*?)\s*)?\]([+-](?!\d))?[ \t]*")


@dataclass(frozen=True)
class Callout:
    """A quotation that opens as in `> [!kind | id]- content`."""

    kind: str
    id: str
    fold: str
    content: b.Markdown


def _box(callout: Callout, above: list[b.Block]) -> b.Box:
    title, _, body = callout.content.text.partition("\n")
    line = callout.content.line
    return b.Box(
        callout.id, line, callout.kind, b.Markdown(title, line), b.Markdown(body, line + 1), callout.fold
    )


def _quiz(callout: Callout, above: list[b.Block]) -> b.Quiz:
    name, *marks = re.split(r"\s+(?=\.)", callout.id)
    if not b.NAME.fullmatch(name):
        raise ValueError("give this quiz an id, as in > [!quiz | my-quiz]. Answers are saved under it.")
    if unknown := [mark for mark in marks if mark != ".no-review"]:
        raise ValueError(f'quiz "{name}" has "{unknown[0]}" after its id. Only .no-review may stand there.')
    try:
        return replace(read_question(b.Quiz, name, callout.content), in_review=not marks)
    except ValueError as error:
        raise ValueError(f'quiz "{name}" {error}') from None


def _guess(callout: Callout, above: list[b.Block]) -> b.Guess | b.Box:
    """With no options, it only asks the student to think."""
    if not has_options(callout.content):
        return _box(callout, above)
    if callout.id and not b.NAME.fullmatch(callout.id):
        raise ValueError("an id has only letters, digits and hyphens, as in > [!guess | my-guess].")
    try:
        return read_question(b.Guess, callout.id, callout.content)
    except ValueError as error:
        raise ValueError(f"this prediction {error}") from None


def _end_guess(callout: Callout, above: list[b.Block]) -> b.GuessEnd:
    last = next((block for block in reversed(above) if isinstance(block, b.Guess | b.GuessEnd)), None)
    if not isinstance(last, b.Guess):
        raise ValueError("[!end-guess] ends what waits for a [!guess] with options, and none is open here.")
    if callout.content.text.strip():
        raise ValueError("[!end-guess] stands alone. Leave an empty line after it.")
    return b.GuessEnd("", callout.content.line)


def _hint(callout: Callout, above: list[b.Block]) -> b.Box | None:
    """With no exercise to belong to, it is a folded box."""
    if exercise := b.last_exercise(above):
        exercise.hints.append(callout.content)
        return None
    box = _box(replace(callout, fold=callout.fold or "-"), above)
    if not box.body.text.strip():
        box.title, box.body = replace(box.title, text=""), replace(box.body, text=box.title.text)
    return box


def _figure(callout: Callout, above: list[b.Block]) -> None:
    cell = above[-1] if above else None
    if not (isinstance(cell, b.Cell) or (isinstance(cell, b.Question) and cell.code)):
        raise ValueError("[!figure] describes the figure of a cell. Put it straight after that cell.")
    cell.figures.append(callout.content)


# Each returns a new block, or adds to one of those above. It raises ValueError for the author's mistake.
KINDS: dict[str, Callable[[Callout, list[b.Block]], b.Block | None]] = {
    **dict.fromkeys(b.BOX_KINDS, _box),
    "quiz": _quiz,
    "guess": _guess,
    "end-guess": _end_guess,
    "hint": _hint,
    "solution": lambda callout, above: add_short_solution(b.last_exercise(above), callout.content),
    "mistake": lambda callout, above: add_mistake(b.last_exercise(above), callout.id, callout.content),
    "figure": _figure,
}


def read_box(opening: re.Match[str], content: b.Markdown, above: list[b.Block]) -> b.Block | None:
    kind = b.BOX_ALIASES.get(opening[1].lower(), opening[1].lower())
    if kind not in KINDS:
        raise ValueError(f'there is no box called "{kind}". Use one of: {", ".join(KINDS)}.')
    return KINDS[kind](Callout(kind, opening[2] or "", opening[3] or "", content), above)

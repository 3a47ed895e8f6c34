"""The inside of a quiz or a prediction: a question, options with feedback, and perhaps an afterword."""

import re
from dataclasses import dataclass
from textwrap import dedent
from typing import TypeVar

from markdown_it.tree import SyntaxTreeNode

from sitegen.reading.blocks import Markdown, Option, Question, Quiz
from sitegen.reading.dialect import span, tree

Kind = TypeVar("Kind", bound=Question)

MARKER = re.compile(r"\s*([-*+]|\d+[.)])\s+")
TICK = re.compile(r"\[([ xX]?)\]\s*(.*)", re.DOTALL)
DIGITS = r"\d*\.?\d+(?:e[-+]?\d+)?"
PLUS_MINUS = r"(?:±|\+/?-)"
NUMBER = re.compile(rf"=\s*([-−]?{DIGITS})\s*(%?)\s*(?:{PLUS_MINUS}\s*({DIGITS})\s*%?)?")
LAST_MARK = re.compile(r"\s*\{\.last\}$")
# An option that speaks of the others makes sense only below them.
ABOUT_THE_OTHERS = re.compile(
    r"(all|none|both|neither|any|either|each|more than one)( of)?( the)? (above|options|answers|choices)\b"
    r"(?! (the|an?|average|zero|chance|threshold)\b| \d).*"
    r"|(all|none|both|neither)( of (these|them|those|the others)( options| answers| choices)?)?"
    r"( (is|are) (true|correct|right|false|wrong))?"
    r"|(위|앞|이상|상기)(의|에| 중)? ?(모든 ?(것|보기|항목|답|내용|설명)|모두|전부|보기"
    r"|어느 ?것|것 ?(모두|중)).*"
    r"|보기 ?(중|모두|에).*|(모두|전부|둘 ?다|셋 ?다|어느 ?것도)"
    r"( ?(맞|옳|정답|해당|아니|아님|아닙|틀)[가-힣]*( [가-힣]+)?)?"
    r"|(정답|답|해당)( ?사항)?[이은]? ?없[가-힣]*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Number:
    value: float
    tolerance: float
    percent: bool


def read_number(label: str) -> Number | None:
    """`= 37% ± 2` as a number; None for `= *`, which stands for every other answer."""
    if label.replace(" ", "") == "=*":
        return None
    match = NUMBER.fullmatch(label.strip())
    if not match:
        raise ValueError(f'"{label}" is not a number. Write it like `= 0.37 ± 0.01`, `= 37% ± 1` or `= *`.')
    return Number(float(match[1].replace("−", "-")), float(match[3] or 0), bool(match[2]))


def _inside(lines: list[str], start: int, end: int) -> str:
    """The Markdown of the list item that starts at `start`, up to `end`."""
    marker = MARKER.match(lines[start])
    width = marker.end() if marker else 0
    rest = (re.sub(rf"^ {{0,{width}}}", "", line) for line in lines[start + 1 : end])
    return "\n".join([lines[start][width:], *rest]).strip()


def _read_option(item: SyntaxTreeNode, lines: list[str], first_line: int) -> Option:
    start, end = span(item)
    line = first_line + start
    points = [point for child in item.children if child.type.endswith("_list") for point in child.children]
    split = span(points[0])[0] if points else end
    tick = TICK.match(_inside(lines, start, split))
    if not tick:
        raise ValueError(f"has no [ ] or [x] on line {line}. If that is feedback, indent it.")
    if any(TICK.match(_inside(lines, *span(point))) for point in points):
        raise ValueError(f"has an option indented under the one on line {line}. Line them up.")
    feedback = _inside(lines, split, end) if len(points) == 1 else dedent("\n".join(lines[split:end])).strip()
    label, marked = LAST_MARK.subn("", tick[2])
    last = bool(marked or ABOUT_THE_OTHERS.fullmatch(label.strip("*_.! ")))
    return Option(Markdown(label, line), tick[1].lower() == "x", Markdown(feedback, first_line + split), last)


def has_options(body: Markdown) -> bool:
    """A list that opens with a link, as in `- [](lesson:dpi)`, is a plain one."""
    lines = body.text.split("\n")
    lists = (node for node in tree(body.text).children if node.type.endswith("_list"))
    return any(re.match(r"\[[ xX]?\](?!\()", _inside(lines, *span(node))) for node in lists)


def read_question(kind: type[Kind], block_id: str, body: Markdown) -> Kind:
    """Raises ValueError, with the cause, if the box is not a question that can be answered."""
    lines = body.text.split("\n")
    nodes = tree(body.text).children
    lists = [
        i for i, n in enumerate(nodes) if n.type.endswith("_list") and TICK.match(_inside(lines, *span(n)))
    ]
    if not lists:
        raise ValueError("has no options. List them as `- [ ] wrong` and `- [x] right`.")
    among = nodes[lists[0] : lists[-1] + 1]
    items = [item for node in among for item in (node.children if node.type.endswith("_list") else [node])]
    options = [_read_option(item, lines, body.line) for item in items]
    start, end = span(nodes[lists[0]])[0], span(nodes[lists[-1]])[1]
    question = Markdown("\n".join(lines[:start]).strip(), body.line)
    quiz = kind(
        block_id, body.line, question, options, Markdown("\n".join(lines[end:]).strip(), body.line + end)
    )
    if isinstance(quiz, Quiz) and not any(option.right for option in options):
        raise ValueError("has no right answer. Mark one option with [x].")
    if not question.text:
        raise ValueError("has no question. Write it after the closing bracket.")
    if quiz.kind != "number" and len(options) < 2:
        raise ValueError("has only one option. Add a wrong one.")
    return quiz

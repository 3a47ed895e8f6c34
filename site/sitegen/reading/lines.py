"""A solution as lines to put in order: a Parsons problem."""

import io
import re
import tokenize
import zlib
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile

from sitegen.reading import blocks as b

DISTRACTOR = re.compile(r"\s*#\s*distractor\s*$", re.MULTILINE)
WORDS = re.compile(r"""#.*|"[^"]*"|'[^']*'|\s""")
FEW = 3  # so few lines are no puzzle without wrong ones


@dataclass(frozen=True)
class Line:
    number: int  # by which it is saved. It comes from the code alone, and says nothing of the line's place
    text: str


@dataclass(frozen=True)
class Puzzle:
    """`before` and `after` are given in their places."""

    before: str
    lines: tuple[Line, ...]
    after: str
    has_distractors: bool


def bare(code: str) -> str:
    """Without strings, comments or spaces: what a translation leaves alone. It need not parse."""
    return WORDS.sub("", code)


def _statements(source: str) -> list[str]:
    """Each logical line with its indent. One that goes on over several lines stays whole."""
    rows, found, start = source.split("\n"), [], 0
    ignored = (tokenize.NL, tokenize.COMMENT, tokenize.INDENT, tokenize.DEDENT, tokenize.ENDMARKER)
    with suppress(tokenize.TokenError, SyntaxError):  # running the code reports it
        for token in tokenize.generate_tokens(io.StringIO(source + "\n").readline):
            if token.type == tokenize.NEWLINE and start:
                found.append("\n".join(rows[start - 1 : token.start[0]]))
                start = 0
            elif token.type not in (*ignored, tokenize.NEWLINE):
                start = start or token.start[0]
    return found


def _unindented(statement: str) -> str:
    indent = statement[: len(statement) - len(statement.lstrip())]
    return "\n".join(row.removeprefix(indent) for row in statement.rstrip().split("\n"))


def split_distractors(source: str) -> tuple[str, list[str]]:
    """The code without its lines that end in `# distractor`, and those lines."""
    rows = source.split("\n")
    wrong = [DISTRACTOR.sub("", row).strip() for row in rows if DISTRACTOR.search(row)]
    return "\n".join(row for row in rows if not DISTRACTOR.search(row)), wrong


def _given(statements: list[str], starter: list[str]) -> list[str]:
    """The first statements, as far as they are whole in one line at the margin and are in the starter."""
    return list(takewhile(lambda s: s in starter and not s[0].isspace() and not _opens_block(s), statements))


def _opens_block(statement: str) -> bool:
    return bare(statement).endswith(":")


def _numbered(texts: list[str]) -> tuple[Line, ...]:
    """Strings and comments do not count, so that a line has the same number in every language."""
    seen: Counter[str] = Counter()
    lines = []
    for text in sorted(texts):
        seen[code := bare(text)] += 1
        lines.append(Line(zlib.crc32(f"{code} {seen[code]}".encode()), text))
    return tuple(sorted(lines, key=lambda line: line.number))


def puzzle(exercise: b.Exercise) -> Puzzle:
    statements = _statements(exercise.solution.source if exercise.solution else "")
    if exercise.to_order:
        starter = [s for s in statements if s.startswith(("import ", "from "))]
    else:
        starter = _statements(exercise.source)
    before = _given(statements, starter)
    after = [] if exercise.to_order else _given(statements[len(before) :][::-1], starter)[::-1]
    if len(before) + len(after) == len(statements):
        before, after = [], []
    right = [_unindented(s) for s in statements[len(before) : len(statements) - len(after)]]
    wrong = list(exercise.distractors)
    if len(right) + len(wrong) < FEW and not exercise.to_order:
        others = [*starter, *(s for mistake in exercise.mistakes for s in _statements(mistake.source))]
        wrong += dict.fromkeys(_unindented(s) for s in others if s not in statements and "___" not in s)
    lines = _numbered(right + wrong)
    if [line.text for line in lines if line.text in right] == right:
        lines = lines[::-1]
    return Puzzle("\n".join(before), lines, "\n".join(after), bool(wrong))


def unordered(exercise: b.Exercise) -> str:
    """What stands for the task where lines cannot be moved: in a notebook, and with no scripts."""
    made = puzzle(exercise)
    if len(made.lines) < 2:
        raise ValueError(f'exercise "{exercise.id}" needs at least two whole lines to put in order.')
    return "\n".join([made.before, "", *(line.text for line in made.lines)]).strip()

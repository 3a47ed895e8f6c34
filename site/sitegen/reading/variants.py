"""The functions of a lesson's `checks.py` that make variants of its quizzes."""

import ast
from dataclasses import dataclass

from sitegen.faults import Fault
from sitegen.reading import blocks as b
from sitegen.reading.course import Lesson
from sitegen.reading.text import parse_python


@dataclass(frozen=True)
class Maker:
    function: str
    line: int


def find_makers(lesson: Lesson) -> tuple[dict[str, Maker], list[Fault]]:
    """By the id of their quiz."""
    checks, editions = lesson.checks, lesson.editions.values()
    quizzes = {block.id for edition in editions for block in edition.blocks if isinstance(block, b.Quiz)}
    quizzes.update(*(edition.unread for edition in editions))
    functions = [n for n in parse_python(checks.source, checks.path).body if isinstance(n, ast.FunctionDef)]
    makers: dict[str, Maker] = {}
    faults = []
    for function, mark in ((node, mark) for node in functions for mark in node.decorator_list):
        match mark:
            case ast.Call(ast.Name("variants"), [ast.Constant(str(quiz)), *_]):
                if quiz not in quizzes:
                    cause = f'the lesson has no quiz with the id "{quiz}".'
                elif quiz in makers:
                    cause = f'quiz "{quiz}" already has variants, on line {makers[quiz].line}. Remove one.'
                elif sum(other.name == function.name for other in functions) > 1:
                    cause = f'two functions are called "{function.name}". Rename one.'
                else:
                    makers[quiz] = Maker(function.name, mark.lineno)
                    continue
            case ast.Name("variants") | ast.Call(ast.Name("variants")):
                cause = 'name the quiz first, in quotes, as in @variants("my-quiz").'
            case _:
                continue
        faults.append(Fault(checks.path, mark.lineno, cause))
    return makers, faults

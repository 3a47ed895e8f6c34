"""Differences between a lesson's two languages that a translation does not explain."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from sitegen.faults import Fault
from sitegen.reading import blocks as b
from sitegen.reading.course import Lesson


class _WithoutWords(ast.NodeTransformer):
    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return ast.Constant("") if isinstance(node.value, str) else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """A sentence may put its values in another order."""
        values = [self.visit(part.value) for part in node.values if isinstance(part, ast.FormattedValue)]
        return ast.Tuple(sorted(values, key=ast.dump))


@lru_cache(maxsize=8192)  # the preview asks again on every save
def _shape(source: str) -> str:
    try:
        return ast.dump(_WithoutWords().visit(ast.parse(source)))
    except SyntaxError:  # running the cell reports it
        return ""


def _essence(block: b.Block) -> dict[str, object]:
    """What must be the same in both languages, by its name in a message."""
    match block:
        case b.Exercise(source=source, solution=solution, hints=hints):
            answer = _shape(solution.source) if solution else ""
            return {"code": _shape(source), "solution": answer, "number of hints": len(hints)}
        case b.Cell(source=source):
            return {"code": _shape(source), "opening line": (block.predict, block.uploads, block.downloads)}
        case b.Code(source=source):
            return {"code": _shape(source)}
        case b.Quiz(options=options, kind=kind):
            return {
                "answer key": [(o.right, kind == "number" and o.label.text.replace(" ", "")) for o in options]
            }
        case b.Box(fold=fold):
            return {"folding": fold == "-"}
        case b.Widget(name=name):
            return {"name": name}
    return {}


def _by_name(edition: b.Edition) -> dict[str, b.Block]:
    named: dict[str, b.Block] = {}
    for block in edition.blocks:
        if isinstance(block, b.Box):
            count = sum(isinstance(seen, b.Box) and seen.kind == block.kind for seen in named.values())
            named[f"[!{block.kind}] box number {count + 1}"] = block
        elif block.id:
            named[f'{type(block).__name__.lower()} "{block.id}"'] = block
    return named


def find_drift(lesson: Lesson) -> Iterator[Fault]:
    if len(lesson.editions) < 2:
        return
    first, second = lesson.editions.values()
    for edition, other in ((first, second), (second, first)):
        twins = _by_name(other)
        for name, block in _by_name(edition).items():
            if block.id in other.unread + edition.unread:
                continue
            if name not in twins:
                yield Fault(
                    edition.path, block.line, f"{name} is not in {other.path.name}. Add it there.", False
                )
            elif edition is second:
                theirs, where = _essence(twins[name]), f"{other.path.name}:{twins[name].line}"
                for what in (what for what, ours in _essence(block).items() if ours != theirs[what]):
                    message = (
                        f"the {what} of {name} differs from {where} by more than wording. Make them agree."
                    )
                    yield Fault(edition.path, block.line, message, False)

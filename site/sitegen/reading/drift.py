"""Differences between a lesson's languages that a translation does not explain."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from sitegen.faults import Fault
from sitegen.reading import blocks as b
from sitegen.reading.course import Lesson
from sitegen.reading.folding import split_at_fold
from sitegen.reading.lines import bare


class _WithoutWords(ast.NodeTransformer):
    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return ast.Constant("") if isinstance(node.value, str) else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """A sentence may put its values in another order."""
        values = [self.visit(part.value) for part in node.values if isinstance(part, ast.FormattedValue)]
        return ast.Tuple(sorted(values, key=ast.dump))


@lru_cache(maxsize=8192)  # the preview asks again on every save
def _code_without_words(source: str) -> str:
    try:
        tree, shown = ast.parse(source), split_at_fold(source)[0].count("\n") + 1
        folded = sum(statement.lineno > shown for statement in tree.body)
        return f"{ast.dump(_WithoutWords().visit(tree))}, with {folded} folded"
    except SyntaxError:  # running the cell reports it
        return ""


def _must_agree(block: b.Block) -> dict[str, object]:
    """What must be the same in every language, by its name in a message."""
    match block:
        case b.Exercise(source=source, solution=solution, hints=hints):
            answer = _code_without_words(solution.source) if solution else ""
            return {
                "code": block.to_order or _code_without_words(source) or bare(source),
                "solution": answer,
                "number of hints": len(hints),
                "check": block.task
                and {
                    **block.task,
                    "cases": list(map(bare, block.task["cases"])),
                    "vary": list(map(bare, block.task["vary"])),
                },
                "mistakes": [
                    (mistake.name, _code_without_words(mistake.source)) for mistake in block.mistakes
                ],
                "distractors": list(map(bare, block.distractors)),
            }
        case b.Cell(source=source):
            return {
                "code": _code_without_words(source),
                "opening line": (block.predict, block.uploads, block.downloads),
            }
        case b.Code(source=source):
            return {"code": _code_without_words(source)}
        case b.Question(options=options, kind=kind, code=code):
            return {
                ".no-review mark": isinstance(block, b.Quiz) and block.in_review,
                "answer key": [
                    (o.right, kind == "number" and o.label.text.replace(" ", "")) for o in options
                ],
                "code": code and _code_without_words(code.source),
                "reach": isinstance(block, b.Guess) and (block.reach, block.has_end),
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
    """Each block is held against the first edition that has it, so that one slip gives one fault."""
    editions = [(edition, _by_name(edition)) for edition in lesson.editions.values()]
    unread = {block_id for edition, _ in editions for block_id in edition.unread}
    firsts: dict[str, tuple[b.Edition, b.Block]] = {}
    for edition, named in editions:
        for name, block in named.items():
            if block.id in unread:
                continue
            first, twin = firsts.setdefault(name, (edition, block))
            if first is not edition:
                theirs, where = _must_agree(twin), f"{first.path.name}:{twin.line}"
                for what in (what for what, ours in _must_agree(block).items() if ours != theirs[what]):
                    message = (
                        f"the {what} of {name} differs from {where} by more than wording. Make them agree."
                    )
                    yield Fault(edition.path, block.line, message, False)
            elif lacking := " or ".join(other.path.name for other, has in editions if name not in has):
                yield Fault(edition.path, block.line, f"{name} is not in {lacking}. Add it there.", False)

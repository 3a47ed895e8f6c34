"""Code that starts folded: a lesson's set-up, and the end of a cell."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress

from sitegen.reading import blocks as b

FOLD = re.compile(r"^# fold(?::.*)?$", re.MULTILINE)  # as in web/cell/fold.ts
NEAR_FOLD = re.compile(r"^[ \t]*#[ \t]*fold[ \t]*(?::.*)?$", re.MULTILINE | re.IGNORECASE)


def split_at_fold(source: str) -> tuple[str, str]:
    """The code that shows, and the code that is folded."""
    mark = FOLD.search(source)
    return (source[: mark.start()], source[mark.start() :]) if mark else (source, "")


def imports_mine(source: str) -> bool:
    with suppress(SyntaxError):  # running it reports that
        return any(
            (isinstance(node, ast.ImportFrom) and node.module == "mine")
            or (isinstance(node, ast.Import) and any(alias.name == "mine" for alias in node.names))
            for node in ast.walk(ast.parse(source))
        )
    return False


def _misplaced_folds(block: b.Code) -> Iterator[tuple[int, str]]:
    for i, mark in enumerate(NEAR_FOLD.finditer(block.source)):
        line = block.line + 1 + block.source.count("\n", 0, mark.start())
        if not FOLD.fullmatch(mark[0]):
            yield line, "write `# fold` or `# fold: A title`, at the left margin."
        elif i:
            yield line, "a fold runs to the end of its cell, so a cell has only one. Remove this line."
        elif not block.source[: mark.start()].strip() or not block.source[mark.end() :].strip():
            yield line, "a fold needs code both above and below it."


def mistakes(blocks: list[b.Block]) -> Iterator[tuple[int, str]]:
    """(line, cause) of each."""
    runnable = [block for block in blocks if isinstance(block, b.Cell | b.Exercise)]
    for block in runnable:
        if not isinstance(block, b.Setup):
            yield from _misplaced_folds(block)
        elif block is not runnable[0]:
            first = runnable[0].line
            yield block.line, f"a lesson has one set-up, above every cell. Move this code to line {first}."
        elif imports_mine(block.source):
            yield block.line, "import `mine` in the cell that uses it, which then says whose code it ran."

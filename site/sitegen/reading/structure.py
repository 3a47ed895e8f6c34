"""Mistakes in how a lesson's blocks stand together. Each function yields (line, cause)."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it.tree import SyntaxTreeNode

from sitegen.reading import blocks as b
from sitegen.reading import boxes, fences, folding
from sitegen.reading.dialect import span

PAGE_IDS = ("page", "main", "settings", "announcer", "faults")
NESTED = "a {} cannot stand inside a list, a box or <details>. Move it to the left margin."
Problems = Iterator[tuple[int, str]]


def misplaced(node: SyntaxTreeNode, lines: list[str]) -> Problems:
    """Cells and boxes that would be read as prose. Raises ValueError for code that is never closed."""
    for inner in node.walk():
        if inner.type == "fence":
            (start, end), info, markup = span(inner), inner.info.strip(), inner.markup
            swallowed = re.search(rf"(?m)^{markup}(python|yaml)", inner.content)
            if swallowed or end - start < 2 or not lines[end - 1].lstrip("> ").startswith(markup):
                raise ValueError(
                    f"the code on line {start + 1} is never closed. End it with a line of {markup}."
                )
            if fences.OPENING.fullmatch(info):
                if inner is not node:
                    yield start + 1, NESTED.format("cell")
            elif not re.fullmatch(r"[\w+-]*", info):
                yield start + 1, f'"{info}" is not understood. A cell opens with ```python {{#some-id .run}}.'
        elif inner.type == "blockquote" and inner is not node:
            start = span(inner)[0]
            if boxes.OPENING.match(lines[start].lstrip("> \t-*+.)0123456789")):
                yield start + 1, NESTED.format("box")


def rename_repeated_ids(blocks: list[b.Block], renamed: list[str]) -> Problems:
    """A block whose id is taken gets another, so that its other faults are still found."""
    seen: dict[str, int] = {}
    for block in blocks:
        if block.id and seen.setdefault(block.id, block.line) != block.line:
            yield block.line, f'the id "{block.id}" is taken by line {seen[block.id]}. Choose another.'
            block.id += f"-at-line-{block.line}"
            renamed.append(block.id)


def unusable(blocks: list[b.Block]) -> Problems:
    yield from folding.mistakes(blocks)
    for block in blocks:
        if block.id in PAGE_IDS:
            yield block.line, f'the page itself uses the id "{block.id}". Choose another.'
        if isinstance(block, b.Exercise) and not block.solution:
            yield block.line, f'exercise "{block.id}" has no solution. Add ```python {{.solution}}.'


def unused_links(definitions: dict[str, Any], text: str) -> Problems:
    for label, definition in definitions.items():
        if text.upper().count(f"[{label}]") < 2:
            cause = "this line defines a link that nothing uses, so it would vanish. Start it with \\[."
            yield definition["map"][0] + 1, cause

"""Footnotes belong to the whole lesson, which is read and written block by block."""

import re
from collections.abc import Iterator

from markdown_it.tree import SyntaxTreeNode

from sitegen.reading import blocks as b
from sitegen.reading.dialect import span

REFERENCE = re.compile(r"\[\^([^\] \n]+)\](?!:)|(?<=\S)\[\^([^\] \n]+)\]")


def _labels(pieces: list[b.Markdown]) -> list[str]:
    return [(m[1] or m[2]).lower() for piece in pieces for m in REFERENCE.finditer(piece.text)]


def _body(node: SyntaxTreeNode, lines: list[str]) -> b.Markdown:
    start, end = span(node)
    margin, _, first = lines[start].partition(f"[^{node.meta['label']}]:")
    indent = re.compile(
        rf"^(?: *>){{0,{margin.count('>')}}}(?:\t| {{0,{len(margin.rpartition('>')[2]) + 4}}})"
    )
    rest = (indent.sub("", line) for line in lines[start + 1 : end])
    return b.Markdown("\n".join([first.strip(), *rest]).rstrip(), start + 1)


def give_footnotes(
    root: SyntaxTreeNode, lines: list[str], blocks: list[b.Block]
) -> Iterator[tuple[int, str]]:
    """Give each block the notes that it refers to. Yields (line, cause) for a note that would be lost."""
    notes: dict[str, b.Markdown] = {}
    for node in root.walk():
        if node.type == "footnote_reference":
            note = _body(node, lines)
            if (first := notes.setdefault(node.meta["label"].lower(), note)) is not note:
                yield note.line, f"line {first.line} has a footnote of the same name. Rename one."
    for block in blocks:
        while new := {
            name: notes[name] for name in _labels(block.prose()) if name in notes.keys() - block.notes
        }:
            block.notes |= new
        if isinstance(block, b.Heading) and block.notes:
            yield block.line, "a heading cannot have a footnote. Move it to the text below."
    for name, note in notes.items():
        if not any(name in block.notes for block in blocks):
            yield (
                note.line,
                f"nothing refers to this footnote, so it would vanish. Put [^{name}] in the text.",
            )

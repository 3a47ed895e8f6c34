"""A lesson as a Jupyter notebook, from the same blocks as its page. portable.py fits it for download."""

import base64
import hashlib
import json
import mimetypes
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup, escape

from sitegen.kernel.protocol import CellReply, WidgetReply
from sitegen.reading import blocks as b
from sitegen.reading.course import Course, Lesson
from sitegen.writing.body import Results
from sitegen.writing.html import render, strings
from sitegen.writing.prose import ProseWriter

# Native Jupyter's kernel is called python3. JupyterLite has no such name, and falls back on the language.
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}


def _version(cells: list[dict[str, Any]]) -> str:
    """As `fingerprint` in web/lab/files.ts, which tells from it whether a student has edited the cells."""
    texts = [f"{cell['cell_type']} {cell['source']}" for cell in cells if cell["source"].strip()]
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()


def upload_folders(lesson: Lesson) -> list[str]:
    """Where the lesson's cells look for a student's own files."""
    blocks = [block for edition in lesson.editions.values() for block in edition.blocks]
    return sorted({name for block in blocks if isinstance(block, b.Cell) for name in block.uploads})


class NotebookWriter(ProseWriter):
    """Prose goes in as HTML, since Jupyter's Markdown would read `2~3` and `<gene>` in its own way."""

    def __init__(self, course: Course, lesson: Lesson, language: str, solutions: bool) -> None:
        super().__init__(course, lesson, lesson.edition(language), language)
        self.solutions = solutions
        self.cells: list[dict[str, Any]] = []

    def write(self, results: Results) -> bytes:
        self.text(f"# {escape(self.edition.title)}\n\n{escape(self.edition.question)}")
        self.code(f"# {strings(self.language)['notebookSetup']}\n{self.course.figure_setup.strip()}")
        for block, cell in self.edition.with_cell_above():
            above = results.get(cell.id) if cell else None
            self.values = above.values if isinstance(above, CellReply) else {}
            if isinstance(block, b.Heading):
                self.text(f"{'#' * block.level} {self(block.title, inline=True)}")
                continue
            if isinstance(block, b.Cell | b.Exercise):
                self.code(block.source)
            result = results.get(block.id)
            widget = result.frames.get(self.edition.language) if isinstance(result, WidgetReply) else None
            values = {"block": block, "kind": type(block).__name__, "prose": self, "widget": widget}
            html = render("notebook.html", self.language, solutions=self.solutions, **values).strip()
            if html:
                self.text(str(html).replace("\n\n", "\n&#10;"))  # an empty line would end the HTML
        metadata = METADATA | {"course": {"version": _version(self.cells)}}
        notebook = {"cells": self.cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
        return json.dumps(notebook, ensure_ascii=False, indent=1).encode()

    def text(self, source: str) -> None:
        self.cells.append(
            {"cell_type": "markdown", "id": f"c{len(self.cells)}", "metadata": {}, "source": source}
        )

    def code(self, source: str) -> None:
        self.text(source)
        self.cells[-1] |= {"cell_type": "code", "execution_count": None, "outputs": []}

    def math(self, tex: str, display: bool) -> str:
        return f"$${' '.join(tex.split())}$$" if display else f"${tex}$"

    def attachment(self, path: Path) -> str:
        kind = mimetypes.MimeTypes().guess_type(path.name)[0] or "application/octet-stream"
        return f"data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"

    def image(self, path: Path, alt: str) -> str:
        return Markup('<img src="{}" alt="{}" width="480">').format(self.attachment(path), alt)

    def lesson_url(self, lesson: Lesson) -> str:
        return f"../{quote(lesson.name)}/{quote(lesson.name)}.ipynb"

    def words(self, text: str, may_annotate: bool) -> str:
        return str(escape(text)).replace("$", r"\$")

"""The body of a lesson's page: its blocks and their results as HTML, and the files that they refer to."""

import base64
import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup, escape

from sitegen.cache import digest
from sitegen.faults import Fault
from sitegen.kernel.protocol import CellReply, ExerciseReply, JobReply, WidgetReply
from sitegen.reading import blocks as b
from sitegen.reading.course import Course, Lesson
from sitegen.reading.quiz import read_number
from sitegen.reading.text import read_text
from sitegen.runtime.node import Service
from sitegen.writing.html import render, strings
from sitegen.writing.prose import Link, ProseWriter
from sitegen.writing.search import Sections
from sitegen.writing.terms import Terms

Results = Mapping[str, JobReply]  # by block id
STATIC = "../../static/"


@dataclass
class Body:
    html: str = ""
    static: dict[str, bytes] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)  # the working folder's, as names in static/
    packs: set[str] = field(default_factory=set)
    plots: bool = False
    moves_files: bool = False
    contents: list[tuple[str, Markup]] = field(default_factory=list)
    sections: list[dict[str, str]] = field(default_factory=list)  # for search
    links: list[Link] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


@dataclass(frozen=True)
class Settings:
    solutions: bool
    data_packs: tuple[str, ...]


def fingerprint(block: b.Block) -> str:
    """Changes when the instructor changes what a student's saved work was made against."""
    if isinstance(block, b.Quiz):
        return digest([(option.label.text, option.right) for option in block.options])[:8]
    return digest(block.source if isinstance(block, b.Code) else "")[:8]


class BodyWriter(ProseWriter):
    def __init__(
        self, course: Course, lesson: Lesson, language: str, settings: Settings, typesetter: Service
    ) -> None:
        super().__init__(course, lesson, lesson.edition(language), language)
        self.settings, self.typesetter = settings, typesetter
        self.terms = Terms(course.glossary, self.edition.language)
        self.is_citing = False  # a word in the title of a paper is not the glossary's
        self.body = Body(links=self.links, faults=self.faults)

    def write(self, results: Results) -> Body:
        self.body.files = {
            name: self.attach(p.read_bytes(), p.suffix) for name, p in self.lesson.files.items()
        }
        parts: list[str] = []
        sections = Sections(self.plain, self.terms)
        for block, cell in self.edition.with_cell_above():
            above = results.get(cell.id) if cell else None
            self.values = above.values if isinstance(above, CellReply) else {}
            self.line = block.line
            if isinstance(block, b.Heading):
                sections.end()
                heading = self(block.title, inline=True, annotate=False)
                sections.begin(block.id)
                self.body.contents += [(block.id, heading)] if block.level == 2 else []
                parts.append(render("blocks/heading.html", self.language, block=block, title=heading))
            else:
                self.is_citing = sections.anchor == "sources"
                with sections.writing(block):
                    parts.append(self.block(block, results.get(block.id)))
        sections.end()
        self.body.sections = sections.found
        self.body.html = "\n".join(
            [*parts, render("blocks/terms.html", self.language, terms=self.terms.used)]
        )
        return self.body

    def unsay(self, since: int) -> str:
        """Keep what was just written out of the search index, where a wrong option would read as a fact."""
        del self.plain[since:]
        return ""

    def block(self, block: b.Block, result: JobReply | None) -> str:
        values: dict[str, Any] = {"block": block, "prose": self}
        match block:
            case b.Prose(body=text):
                return self(text)
            case b.Cell():
                values |= self.cell(
                    block, result if isinstance(result, CellReply) else CellReply(ended=False)
                )
            case b.Exercise():
                rubric = self.attach(
                    result.rubric.encode() if isinstance(result, ExerciseReply) else b"", ".txt"
                )
                values |= {"settings": {"originals": self.originals(block), "rubric": rubric}}
                values |= {"solutions": self.settings.solutions}
            case b.Quiz():
                values |= {"settings": {"originals": self.originals(block), "numbers": self.numbers(block)}}
            case b.Widget() if isinstance(result, WidgetReply) and result.frames:
                values |= self.widget(result.frames[self.edition.language])
            case b.Widget():
                return ""
        return render(f"blocks/{type(block).__name__.lower()}.html", self.language, **values)

    def originals(self, block: b.Block) -> dict[str, str]:
        twins = {language: self.lesson.edition(language).blocks for language in self.course.languages}
        return {
            language: fingerprint(x) for language, blocks in twins.items() for x in blocks if x.id == block.id
        }

    def cell(self, cell: b.Cell, result: CellReply) -> dict[str, Any]:
        outputs = result.outputs
        sources = []
        for data in (output.get("data", {}) for output in outputs):
            if "image/svg+xml" in data:
                sources.append(STATIC + self.attach(data["image/svg+xml"].encode(), ".svg"))
            elif "image/png" in data:
                sources.append(STATIC + self.attach(base64.b64decode(data["image/png"]), ".png"))
        if len(sources) > len(cell.figures):
            self.fault(
                f'a figure of cell "{cell.id}" has no text alternative. Add `> [!figure] What it shows`.'
            )
        elif len(sources) < len(cell.figures) and result.ended and not result.problems:
            self.fault(f'cell "{cell.id}" has more [!figure] boxes than it draws figures. Remove one.')
        alts = [" ".join(self.filled(text).split()) for text in cell.figures]
        packs = [pack for pack in result.packs if pack in self.settings.data_packs]
        self.body.packs.update(packs)
        self.body.plots |= bool(sources)
        self.body.moves_files |= bool(cell.uploads or cell.downloads)
        context = {"strings": strings(self.language, "live"), "alts": alts, "sources": sources}
        settings = {
            "originals": self.originals(cell),
            "alts": alts,
            "packs": packs,
            "downloads": cell.downloads,
        }
        return {"settings": settings, "output": self.typeset(op="outputs", outputs=outputs, context=context)}

    def numbers(self, quiz: b.Quiz) -> list[dict[str, Any] | None]:
        numbers = []
        for option in quiz.options if quiz.kind == "number" else []:
            self.line = option.label.line
            try:
                number = read_number(self.filled(option.label))
                numbers.append(asdict(number) if number else None)
            except ValueError as error:
                if self.values or not b.INLINE_VALUE.search(option.label.text):  # else its cell has failed
                    self.fault(str(error))
        return numbers

    def widget(self, data: dict[str, Any]) -> dict[str, Any]:
        first = 0
        for control in data["controls"]:
            first = first * len(control["shown"]) + control["start"]
        source = self.attach(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(), ".json")
        self.plain.append(f"{data['title']} ")
        charts = self.typeset(op="widget", data=data)
        return {
            "data": data,
            "source": source,
            "charts": charts,
            "sentence": data["frames"][first]["sentence"],
        }

    def typeset(self, **request: object) -> Markup:
        reply = self.typesetter.ask(request)
        if "error" in reply:
            self.fault(
                f"this {'TeX' if request['op'] == 'math' else 'block'} cannot be drawn: {reply['error']}"
            )
        return Markup(reply.get("html", ""))

    def attach(self, content: bytes, suffix: str) -> str:
        name = digest(content) + re.sub(r"[^\w.]", "", suffix.lower(), flags=re.ASCII)
        self.body.static[name] = content
        return name

    def attachment(self, path: Path) -> str:
        return STATIC + self.attach(path.read_bytes(), path.suffix)

    def math(self, tex: str, display: bool) -> str:
        html = self.typeset(op="math", tex=tex, display=display)
        return Markup('<span class="display scroll" tabindex="0">{}</span>').format(html) if display else html

    def image(self, path: Path, alt: str) -> str:
        """A diagram is put in the page itself, where it takes the theme's colours and fonts."""
        svg = re.sub(r"(?s)<!--.*?-->", "", read_text(path)) if path.suffix == ".svg" else ""
        if diagram := re.search(r'<svg\b[^>]*class="diagram".*', svg, re.DOTALL):
            return f'<svg role="img" aria-label="{escape(alt)}"{" ".join(diagram[0][4:].split())}'
        return Markup('<img class="plate" src="{}" alt="{}" loading="lazy">').format(
            self.attachment(path), alt
        )

    def lesson_url(self, lesson: Lesson) -> str:
        return f"../{quote(lesson.name)}/"

    def words(self, text: str, may_annotate: bool) -> str:
        return self.terms.annotate(text) if may_annotate and not self.is_citing else escape(text)

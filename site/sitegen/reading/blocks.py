"""What a lesson is made of. Pages, notebooks, search and every check read these."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

LANGUAGES = ("ko", "en")
BOX_KINDS = ("goals", "highschool", "primer", "guess", "note", "tip", "important", "warning", "summary")
INLINE_VALUE = re.compile(r"(?<!`)(?<!`` )`\{python\}\s+([^`]+)`")


@dataclass(frozen=True)
class Markdown:
    text: str
    line: int


@dataclass
class Block:
    id: str
    line: int

    def prose(self) -> list[Markdown]:
        """Every piece of Markdown in the block."""
        return []


@dataclass
class Prose(Block):
    body: Markdown

    def prose(self) -> list[Markdown]:
        return [self.body]


@dataclass
class Heading(Block):
    level: int
    title: Markdown
    optional: bool

    def prose(self) -> list[Markdown]:
        return [self.title]


@dataclass
class Box(Block):
    kind: str
    title: Markdown
    body: Markdown

    def prose(self) -> list[Markdown]:
        return [self.title, self.body]


@dataclass
class Code(Block):
    source: str


@dataclass
class Listing(Code):
    """Python for use outside the browser: shown, and not run by the build."""


@dataclass
class Cell(Code):
    predict: bool = False
    uploads: tuple[str, ...] = ()
    downloads: tuple[str, ...] = ()
    figures: list[Markdown] = field(default_factory=list)  # a text alternative for each

    def prose(self) -> list[Markdown]:
        return self.figures


@dataclass
class Exercise(Code):
    hints: list[Markdown] = field(default_factory=list)
    solution: Code | None = None

    def prose(self) -> list[Markdown]:
        return self.hints


@dataclass
class Widget(Block):
    name: str


@dataclass(frozen=True)
class Option:
    label: Markdown
    right: bool
    feedback: Markdown


@dataclass
class Quiz(Block):
    question: Markdown
    options: list[Option]
    afterword: Markdown

    @property
    def kind(self) -> str:
        if all(option.label.text.startswith("=") for option in self.options):
            return "number"
        return "several" if sum(option.right for option in self.options) > 1 else "one"

    def prose(self) -> list[Markdown]:
        parts = [part for option in self.options for part in (option.label, option.feedback)]
        return [self.question, *parts, self.afterword]


@dataclass
class Edition:
    """One lesson in one language."""

    path: Path
    language: str
    title: str
    question: str
    minutes: int
    draft: bool
    blocks: list[Block]
    link_definitions: dict[str, Any]
    unread: list[str]  # the ids of blocks that had a fault, and so are not among `blocks`
    files: tuple[str, ...] = ()  # to be published, though nothing in the lesson names them

    def with_cell_above(self) -> list[tuple[Block, Cell | None]]:
        """Each block with the cell whose variables it may use. A cell stands for itself."""
        pairs: list[tuple[Block, Cell | None]] = []
        cell = None
        for block in self.blocks:
            cell = block if isinstance(block, Cell) else cell
            pairs.append((block, cell))
        return pairs

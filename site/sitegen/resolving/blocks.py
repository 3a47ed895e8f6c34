"""A resolved lesson: each block with its results and its answer key, and nothing that is not published.

A kind of block has a class here, a resolver in lesson.py, and a template of its name in both
templates/blocks/ and templates/notebook/.
"""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from sitegen.kernel.outputs import Output
from sitegen.reading.quiz import Number
from sitegen.resolving.text import Attachment, Text

Originals = dict[str, str]  # by language, a fingerprint of what a student's saved work is made against


@dataclass(frozen=True)
class Block:
    id: str  # empty for prose, and for a box that was given none

    @property
    def template(self) -> str:
        return f"{type(self).__name__.lower()}.html"

    @property
    def searched(self) -> str:
        """The prose that search may find. It gives no answer away."""
        return ""

    @property
    def attachments(self) -> tuple[Attachment, ...]:
        """The files that it needs in a page, apart from those in its prose."""
        return ()


@dataclass(frozen=True)
class Prose(Block):
    body: Text

    @property
    def searched(self) -> str:
        return self.body.plain


@dataclass(frozen=True)
class Heading(Block):
    level: int
    title: Text
    optional: bool


@dataclass(frozen=True)
class Box(Block):
    """If it has no `body` and does not fold, its `title` is a paragraph and is all that it says."""

    kind: str
    title: Text
    body: Text
    fold: str  # "-" starts folded, and "+" starts open but can be folded

    @property
    def searched(self) -> str:
        return self.title.plain + self.body.plain


@dataclass(frozen=True)
class Code(Block):
    source: str


@dataclass(frozen=True)
class Listing(Code):
    """Python for use outside the browser."""


@dataclass(frozen=True)
class Editable(Code):
    """Code that a student edits and runs: a code cell in a notebook."""

    originals: Originals


@dataclass(frozen=True)
class Cell(Editable):
    predict: bool
    uploads: tuple[str, ...]
    downloads: tuple[str, ...]
    packs: tuple[str, ...]  # the library's data that it reads
    outputs: tuple[Output, ...]
    figures: tuple[Attachment, ...]
    alts: tuple[str, ...]  # one for each figure
    drawn: Markup  # the outputs, from the renderer that the page itself uses

    @property
    def attachments(self) -> tuple[Attachment, ...]:
        return self.figures


@dataclass(frozen=True)
class Exercise(Editable):
    rubric: Attachment
    hints: tuple[Text, ...]
    solution: str | None  # None if it is not published

    @property
    def attachments(self) -> tuple[Attachment, ...]:
        return (self.rubric,)


@dataclass(frozen=True)
class Option:
    index: int  # its place as written, by which answers are saved
    label: Text
    right: bool
    feedback: Text
    last: bool  # it stays below the shuffled ones
    number: Number | None  # None for a choice, and for `= *`


@dataclass(frozen=True)
class Quiz(Block):
    kind: str  # "one", "several" or "number"
    question: Text
    options: tuple[Option, ...]  # in an order that says nothing of which is right
    afterword: Text
    originals: Originals

    @property
    def searched(self) -> str:
        return self.question.plain  # a wrong option would read as a fact

    @property
    def numbers(self) -> list[Number | None]:
        """A number question's key, in the order written."""
        written = sorted(self.options, key=lambda option: option.index)
        return [option.number for option in written] if self.kind == "number" else []


@dataclass(frozen=True)
class Widget(Block):
    name: str
    title: str
    source: str
    is_live: bool  # its frames, after the first, need Python in the page
    controls: tuple[dict[str, Any], ...]
    frames: Attachment  # `WidgetData` of web/chart/frames.ts
    files: tuple[Attachment, ...]  # the helpers and data that it reads in the page
    packs: tuple[str, ...]  # likewise, of the library's data
    charts: Markup  # of the first frame
    sentence: str  # likewise

    @property
    def searched(self) -> str:
        return f"{self.title} "

    @property
    def attachments(self) -> tuple[Attachment, ...]:
        return (self.frames, *self.files)


@dataclass(frozen=True)
class Lesson:
    """A lesson for readers of one language."""

    language: str  # the interface's
    written_in: str  # the text's, which differs where it is not translated
    title: str
    question: str
    blocks: tuple[Block, ...]
    files: dict[str, Attachment]  # of its working folder

    @property
    def cells(self) -> list[Cell]:
        return [block for block in self.blocks if isinstance(block, Cell)]

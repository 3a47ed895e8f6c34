"""A lesson's Markdown as `Text`, with its inline values filled in and its formulas typeset."""

from sitegen.faults import Fault
from sitegen.reading.blocks import INLINE_VALUE, Markdown
from sitegen.reading.course import Course, Lesson
from sitegen.resolving.footnotes import Footnotes
from sitegen.resolving.links import LinkResolver
from sitegen.resolving.rules import as_pieces
from sitegen.resolving.text import NoteList, Text
from sitegen.runtime.node import Service


class ProseResolver:
    """Call it on a lesson's prose in the order of reading, which numbers the footnotes."""

    def __init__(self, course: Course, lesson: Lesson, language: str, typesetter: Service) -> None:
        self.edition, self.language, self.typesetter = lesson.edition(language), language, typesetter
        self.values: dict[str, str] = {}  # of the cell above, by expression
        self.line = 1  # where a fault is reported
        self.faults: list[Fault] = []
        self.links = LinkResolver(course, lesson, language, self)
        self.plain: list[str] = []  # the words so far
        self.footnotes = Footnotes(linked=True)
        self.notes = {name: note for block in self.edition.blocks for name, note in block.notes.items()}
        self.folded = {part for block in self.edition.blocks for part in block.folded()}
        self.waiting = {part for block in self.edition.blocks if block.waits_for for part in block.parts()}
        self.folds: list[tuple[int, Footnotes]] = []

    def __call__(self, text: Markdown, inline: bool = False, annotate: bool = True) -> Text:
        start = len(self.plain)
        if waits := text in self.waiting:  # so that its footnotes wait with it
            self.fold()
        if is_folded := text in self.folded:
            self.fold()
        pieces = as_pieces(self, Markdown(self.filled(text), text.line), inline, annotate)
        self.plain.append(" ")
        if is_folded:
            pieces += self.unfold()
        plain = "".join(self.plain[start:])
        return Text(pieces + self.unfold() if waits else pieces, plain)

    def fault(self, message: str, blocking: bool = True) -> None:
        self.faults.append(Fault(self.edition.path, self.line, message, blocking))

    def filled(self, text: Markdown) -> str:
        return INLINE_VALUE.sub(lambda value: self.values.get(value[1].strip(), "?"), text.text)

    def typeset(self, **request: object) -> dict[str, str]:
        """The reply of web/node/typeset.ts, which has no `html` after a fault."""
        reply: dict[str, str] = self.typesetter.ask(request)
        if "error" in reply:
            what = "TeX" if request["op"] == "math" else "block"
            self.fault(f"this {what} cannot be drawn: {reply['error']}")
        return reply

    def fold(self) -> None:
        """What comes until `unfold` stays out of search, and its footnotes stay inside it."""
        self.folds.append((len(self.plain), self.footnotes))
        self.footnotes = Footnotes(linked=False)

    def unfold(self) -> tuple[NoteList, ...]:
        notes = self.footnotes.listed()
        start, self.footnotes = self.folds.pop()
        del self.plain[start:]
        return notes

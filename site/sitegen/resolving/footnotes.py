"""Numbers a lesson's footnotes as its prose refers to them, and lists them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from sitegen.resolving.text import NoteList, Text

LINK = '<sup><a href="#footnote--{0}" data-no-swup{1}>[{0}]</a></sup>'


@dataclass
class Footnotes:
    """Those of open text are `linked` to a list at the end. Folded text has its own list inside it."""

    linked: bool
    notes: dict[str, Text] = field(default_factory=dict)

    def refer(self, name: str, resolve: Callable[[], Text]) -> str:
        is_first = name not in self.notes
        if is_first:
            self.notes[name] = Text()  # its number is taken first, since a note may refer to a note
            self.notes[name] = resolve()
        number = list(self.notes).index(name) + 1
        if not self.linked:
            return f"<sup>[{number}]</sup>"
        return LINK.format(number, f' id="footnote--{number}--use"' if is_first else "")

    def listed(self) -> tuple[NoteList, ...]:
        return (NoteList(tuple(self.notes.values()), self.linked),) if self.notes else ()

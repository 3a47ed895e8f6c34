"""Numbers a lesson's footnotes as its prose refers to them, and lists them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from markupsafe import Markup

from sitegen.writing.html import render

LINK = Markup('<sup><a href="#footnote--{0}" data-no-swup{1}>[{0}]</a></sup>')


@dataclass
class Footnotes:
    """Those of open text are `linked` to a list at the end. Folded text has its own list inside it."""

    language: str
    linked: bool
    notes: dict[str, Markup] = field(default_factory=dict)

    def refer(self, name: str, write: Callable[[], Markup]) -> Markup:
        is_first = name not in self.notes
        if is_first:
            self.notes[name] = Markup()  # its number is taken first, since a note may refer to a note
            self.notes[name] = write()
        number = list(self.notes).index(name) + 1
        if not self.linked:
            return Markup("<sup>[{}]</sup>").format(number)
        return LINK.format(number, Markup(f' id="footnote--{number}--use"' if is_first else ""))

    def listed(self) -> Markup:
        if not self.notes:
            return Markup()
        return render("footnote-list.html", self.language, notes=self.notes.values(), linked=self.linked)

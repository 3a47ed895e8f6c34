"""A widget is `TITLE`, `CONTROLS`, and `frame(**settings)`, which returns a `Frame`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from sitegen.kit.keys import Key
from sitegen.kit.marks import Mark, widget_line
from sitegen.kit.words import Words


@dataclass
class Axis:
    """`domain` is (low, high), or the categories in order. Fix it, so that only the data moves."""

    label: Words = ""
    domain: Sequence[Any] | None = None
    ticks: Sequence[float] | None = None
    log: bool = False
    percent: bool = False
    hidden: bool = False


@dataclass
class Chart:
    """Marks, drawn in order. An axis of None is hidden. `aspect` is height over width, given room."""

    marks: Sequence[Mark | Sequence[Mark]]
    x: Axis | None = None
    y: Axis | None = None
    title: Words = ""
    aspect: float | None = None
    _line: int = field(default_factory=widget_line, init=False, compare=False, repr=False)

    def all_marks(self) -> list[Mark]:
        return [mark for item in self.marks for mark in ([item] if isinstance(item, Mark) else item)]


@dataclass
class Frame:
    """One to three charts, and a sentence that says in words what they now show.

    `found` says what the student has found out, once they have done what `TITLE` asks; `goal` replaces that
    instruction. `disabled` has the keys of buttons that cannot be pressed now. With `side_by_side`, two
    charts share a row even on a phone.
    """

    charts: Sequence[Chart]
    sentence: Words
    found: Words | None = None
    goal: Words | None = None
    disabled: Collection[Key] = ()
    side_by_side: bool = False

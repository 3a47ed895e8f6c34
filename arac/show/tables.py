"""Tables that line up in the page, in Jupyter and in a terminal, in Korean too."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from numbers import Integral, Real

from arac._support.messages import AracError


@dataclass(frozen=True, repr=False)
class Table:
    """Formatted cells under their headings. Make one with `table`."""

    columns: list[str]
    cells: list[list[str]]
    numeric: list[bool]

    def __repr__(self) -> str:
        rows = [[re.sub(r"[\t\r\n]+", " ", cell) for cell in row] for row in (self.columns, *self.cells)]
        widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
        rows.insert(1, ["-" * width for width in widths])
        return "\n".join("  ".join(map(_pad, row, widths, self.numeric)).rstrip() for row in rows)

    def _repr_mimebundle_(
        self, include: Container[str] | None = None, exclude: object = None
    ) -> dict[str, object]:
        fields = [
            {"name": name, "type": "number" if numeric else "string"}
            for name, numeric in zip(self.columns, self.numeric, strict=True)
        ]
        forms: dict[str, Callable[[], object]] = {
            "application/vnd.dataresource+json": lambda: {"schema": {"fields": fields}, "data": self.cells},
            "text/html": self._html,
            "text/plain": self.__repr__,
        }
        return {kind: make() for kind, make in forms.items() if not include or kind in include}

    def _html(self) -> str:
        head = self._html_row("th", self.columns)
        body = "".join(self._html_row("td", row) for row in self.cells)
        return f"<table><thead>{head}</thead><tbody>{body}</tbody></table>"

    def _html_row(self, tag: str, row: list[str]) -> str:
        cells = (
            f'<{tag} style="text-align:{"right" if numeric else "left"}">{escape(cell)}</{tag}>'
            for cell, numeric in zip(row, self.numeric, strict=True)
        )
        return f"<tr>{''.join(cells)}</tr>"


def table(
    rows: Iterable[Iterable[object]],
    columns: Sequence[object],
    formats: Sequence[str | None] | Mapping[str, str] | None = None,
) -> Table:
    """A table of `rows` under the headings `columns`. Make it a cell's last line, or print it.

    `formats` holds format specifications such as ".1%", as a list with one for each column or as
    `{heading: specification}`. Without one, a float gets 3 decimals. `None` is an empty cell.
    """
    headings = [str(column) for column in columns]
    if isinstance(formats, Mapping):
        if unknown := [str(name) for name in formats if str(name) not in headings]:
            raise AracError("table_heading", names=", ".join(unknown), headings=", ".join(headings))
        formats = [{str(name): spec for name, spec in formats.items()}.get(name) for name in headings]
    specs = [None] * len(headings) if formats is None else list(formats)
    if len(specs) != len(headings):
        raise AracError("table_formats", found=len(specs), columns=len(headings))
    values = [[row] if isinstance(row, str) or not isinstance(row, Iterable) else list(row) for row in rows]
    for number, row in enumerate(values, 1):
        if len(row) != len(headings):
            raise AracError("table_row", row=number, found=len(row), columns=len(headings))
    numeric = [any(_is_number(row[j]) for row in values) for j in range(len(headings))]
    return Table(headings, [list(map(_format, row, specs)) for row in values], numeric)


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _format(value: object, spec: str | None) -> str:
    if not _is_number(value):
        return "" if value is None else str(value)
    spec = spec or ("d" if isinstance(value, Integral) else "z.3f")
    return spec.format(value) if "{" in spec else format(value, spec)


def _width(text: str) -> int:
    """Columns taken in a terminal, where a Hangul syllable takes two."""
    letters = (c for c in unicodedata.normalize("NFC", text) if not unicodedata.combining(c))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in letters)


def _pad(text: str, width: int, right: bool) -> str:
    space = " " * (width - _width(text))
    return space + text if right else text + space

"""Reading the names and numbers of a table whose shape is known, a block of rows at a time."""

import math
from typing import NoReturn

import numpy as np

from arac._support.messages import AracError, warn
from arac._support.names import some
from arac._support.types import Floats
from arac.io._table import limits
from arac.io._table.cells import AMBIGUOUS, OTHER_MARK, proves_mark, split, tidy_names, tidy_number, to_number
from arac.io._table.shape import Shape

ENOUGH_DOUBTS = 2000
BLOCK = 16_000  # cells at a time: an odd cell slows only its own block


class ValueReader:
    def __init__(self, lines: list[str], shape: Shape, file: str, decimal: str | None) -> None:
        limits.check_values(len(shape.body), len(shape.value_columns), file)
        self.lines, self.shape, self.file = lines, shape, file
        self.first = shape.value_columns[0]
        self.named_by = shape.name_column or 0
        self.mark, self.thousands_expected = (decimal, True) if decimal else self._decimal_mark()

    def read(self) -> tuple[list[str], Floats]:
        """The row names and the matrix, with NaN for missing values."""
        body, columns = self._without_notes(), self.shape.value_columns
        X, names = np.empty((len(body), len(columns))), []
        step = max(1, BLOCK // len(columns))
        for top in range(0, len(body), step):
            block = body[top : top + step]
            block_names, values = self._plain_block(block) or self._other_block(block)
            names += tidy_names(block_names)
            X[top : top + step] = values
        return names, X

    def _without_notes(self) -> list[int]:
        notes = {i for i in self.shape.body if self.shape.delimiter not in self.lines[i]}
        if notes:
            warn("lines_skipped", count=len(notes), lines=some(i + 1 for i in sorted(notes)))
        return [i for i in self.shape.body if i not in notes]

    def _plain_block(self, block: list[int]) -> tuple[list[str], Floats] | None:
        """The names and values, if each line is some labels and then nothing but plain numbers."""
        delimiter, at = self.shape.delimiter, self.named_by
        to_the_end = self.shape.value_columns == list(range(self.first, len(self.shape.header)))
        if delimiter == " " or at > self.first or not to_the_end:
            return None
        rows = [self.lines[i].split(delimiter, self.first) for i in block]
        if any(len(row) <= self.first for row in rows):
            return None
        if (values := self._plain_numbers([row[-1] for row in rows], delimiter)) is None:
            return None
        return [split(row[at], delimiter)[0] if '"' in row[at] else row[at] for row in rows], values

    def _other_block(self, block: list[int]) -> tuple[list[str], Floats]:
        rows, columns = {i: self._row(i) for i in block}, self.shape.value_columns
        values = self._plain_numbers(["\t".join([row[j] for j in columns]) for row in rows.values()], "\t")
        if values is None:
            values = np.array([[self._number(row[j], i, j) for j in columns] for i, row in rows.items()])
        return [row[self.named_by] for row in rows.values()], values

    def _plain_numbers(self, lines: list[str], delimiter: str) -> Floats | None:
        """The numbers in the lines, or None if any cell is not a plain number, empty or NA."""
        if self.mark == ",":
            if delimiter == "," or any("." in line for line in lines):
                return None
            lines = [line.replace(",", ".") for line in lines]
        values = _load(lines, delimiter) if all(lines) else None
        if values is None:
            gap, filled = delimiter * 2, f"{delimiter}nan{delimiter}"
            closed = (f"{delimiter}{line}{delimiter}".replace("NA", "nan") for line in lines)
            values = _load(
                [line.replace(gap, filled).replace(gap, filled)[1:-1] for line in closed], delimiter
            )
        return values if values is not None and values.shape[1] == len(self.shape.value_columns) else None

    def _row(self, line: int) -> list[str]:
        row, width = split(self.lines[line], self.shape.delimiter), len(self.shape.header)
        needed = max(self.shape.value_columns[-1], self.named_by) + 1
        if len(row) < needed or any(cell.strip() for cell in row[width:]):
            raise AracError(
                "row_width", file=self.file, line=line + 1, name=row[0][:40], found=len(row), width=width
            )
        return row

    def _number(self, cell: str, line: int, column: int) -> float:
        """Any cell: 1.5, #N/A, 1,234.5 or a mistake."""
        plain = cell.replace(self.mark, "", 1).isdecimal()
        number = float(cell.replace(",", ".")) if plain else to_number(cell, self.mark)
        doubtful = OTHER_MARK[self.mark] in cell and AMBIGUOUS.fullmatch(tidy_number(cell))
        if number is None or math.isinf(number) or (doubtful and not self.thousands_expected):
            self._refuse(line, column)
        return number

    def _decimal_mark(self) -> tuple[str, bool]:
        """The mark that the first telling cell proves, and whether that file groups its thousands."""
        delimiter, columns = self.shape.delimiter, set(self.shape.value_columns)
        comma = '"' if delimiter == "," else ","  # in a CSV file, a comma in a value needs quotes
        doubts: list[tuple[int, int]] = []
        point_is_doubtful, comma_seen = delimiter == ";", False
        for i in self.shape.body:
            rest = self.lines[i].split(delimiter, self.first)[-1]
            if "." not in rest and comma not in rest:
                continue
            cells = {
                j: tidy_number(cell) for j, cell in enumerate(split(self.lines[i], delimiter)) if j in columns
            }
            if proofs := [
                (mark, OTHER_MARK[mark] in cell) for cell in cells.values() if (mark := proves_mark(cell))
            ]:
                return max(proofs, key=lambda proof: proof[1])
            doubts += [(i, j) for j, cell in cells.items() if AMBIGUOUS.fullmatch(cell)]
            comma_seen |= any("," in cell for cell in cells.values())
            # Beside whole numbers, and never with another number of decimals, 2.250 may well be a count.
            point_is_doubtful |= delimiter != "," and any(
                cell.isdecimal() and cell != "0" for cell in cells.values()
            )
            if len(doubts) > ENOUGH_DOUBTS:
                break
        if doubts and (comma_seen or point_is_doubtful):
            self._refuse(*doubts[0])
        return ".", False

    def _refuse(self, line: int, column: int) -> NoReturn:
        row = split(self.lines[line], self.shape.delimiter)
        cell = tidy_number(row[column])
        code = "cell_not_number"
        if AMBIGUOUS.fullmatch(cell):
            code = "cell_ambiguous"
        elif cell.lower().lstrip("+-") in ("inf", "infinity"):
            code = "cell_infinite"
        elif proves_mark(cell) and to_number(cell, self.mark) is None:
            code = "cell_mixed_marks"
        place = {
            "line": line + 1,
            "name": row[self.named_by][:40],
            "heading": self.shape.header[column],
        }
        raise AracError(code, file=self.file, column=column + 1, cell=cell[:40], **place)


def _load(lines: list[str], delimiter: str) -> Floats | None:
    try:
        values = np.loadtxt(lines, delimiter=delimiter, comments=None, ndmin=2)
    except ValueError:
        return None
    return values if len(values) == len(lines) and not np.isinf(values).any() else None

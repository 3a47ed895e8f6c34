"""Reading a list of gene names, such as the regulators."""

import re
from pathlib import Path

from arac._support.messages import AracError, warn
from arac._support.names import some
from arac.io._table.cells import NO_NAME, is_number, join_wrapped, split, tidy_name
from arac.io._table.dates import undo_dates
from arac.io._table.headings import ANNOTATION, REGULATOR, SYMBOL
from arac.io._table.lines import read_bytes, to_lines

Rows = list[list[str]]

_WORD = rf"{REGULATOR.pattern}|genes?|유전자|hgnc|symbols?|names?|ids?|list|ensembl|이름|명|목록|기호"
HEADING = re.compile(rf"(?!(?:IDS|Ids|Tf)$)(?i:(?:(?:{_WORD})[ _.:]*)+)|x|V1")  # but those are genes
IS_REGULATOR = re.compile(rf"(?i)(?:is[ _.]?(?:an? )?)?(?:{REGULATOR.pattern})(?: ?여부)?\W*|isTF")
YES = re.compile(rf"(?i)y|yes|t|true|1|1\.0|o|예|네|{REGULATOR.pattern}")


def load_names(
    path: str | Path,
    column: str | int | None = None,
    *,
    sheet: str | None = None,
    where: str | int | None = None,
) -> list[str]:
    """The gene names in a text file or workbook, each once, in the file's order.

    Names may stand one a line, or be separated by commas, semicolons, tabs or spaces. A title, a heading
    such as "TF" and lines that start with # are skipped. From a table, the names are those of the column
    of symbols, in the rows that a column such as "Is TF?" marks with yes.

    `column` is the heading of the names, their column's number from 1, or "all" for every cell. `where` is
    the column of yes and no, or "all" for every row. `sheet` chooses a workbook's sheet.
    """
    file = Path(path)
    lines = to_lines(read_bytes(file), file.name, sheet, _sheet_of_names)
    join_wrapped(lines)
    lines = [re.sub(r" +# .*", "", line) for line in lines if not re.match(r'\s*"?#|\W*$', line)]
    delimiter = max("\t;,", key=lambda d: sum(d in line for line in lines))
    rows = [[tidy_name(cell) for cell in split(line, delimiter)] for line in lines]
    if column not in (None, "all") and not any(row[1:] or row == [column] for row in rows):
        rows = [row[0].split() for row in rows]  # columns set apart by spaces
    if column == "all":
        cells = [name for row in _words(rows) for name in row]
    elif (at := _header(rows, column)) is not None:
        cells = _from_table(rows[at], rows[at + 1 :], column, where, file.name)
    elif column is not None or where not in (None, "all"):
        blank = [""] * max(map(len, rows), default=0)
        cells = _from_table(
            rows[0] if rows and isinstance(column, str) else blank, rows, column, where, file.name
        )
    else:
        cells = _from_list(_words(rows), any("\t" in line for line in lines), file.name)
    names = undo_dates([name for name in cells if name not in NO_NAME and not _is_heading(name)])
    if not names:
        raise AracError("names_empty", file=file.name)
    return list(dict.fromkeys(names))


def _is_heading(cell: str) -> bool:
    """TF is also the gene of transferrin, so it is a heading only where one is expected."""
    return cell != "TF" and bool(HEADING.fullmatch(cell))


def _sheet_of_names(tops: dict[str, Rows], file: str) -> str:
    """The one sheet that is named or headed for regulators, or else the one that is a single column."""
    lists = {name: [[cell for cell in row if cell] for row in top if any(row)] for name, top in tops.items()}
    lists = {name: top for name, top in lists.items() if sum(map(is_number, top[-1])) < 4}
    for found in (
        [name for name in lists if REGULATOR.search(name)],
        [name for name, top in lists.items() if any(map(IS_REGULATOR.fullmatch, top[0]))],
        [name for name, top in lists.items() if len(top[-1]) == 1 and " " not in top[-1][0]],
    ):
        if len(found) == 1:
            return found[0]
        if found:
            break
    raise AracError("names_which_sheet", file=file, sheets=", ".join(tops))


def _header(rows: Rows, column: str | int | None) -> int | None:
    """Which row, if any, holds the headings of a table."""
    if isinstance(column, str):
        return next((i for i, row in enumerate(rows[:10]) if column in row), None)
    widest = 1
    for i, row in enumerate(rows[:-1][:10]):
        width = sum(map(bool, row)) + (row[0] == "")
        if width > widest and any(_heads(cell, row, rows[i + 1]) for cell in row):
            return i
        widest = max(widest, width)  # a title is narrower than the header
    return None


def _heads(cell: str, row: list[str], below: list[str]) -> bool:
    """Whether the cell is a heading. In "MYC, regulator" and in "MYC, TF, TP53" none is."""
    if cell in below:
        return False
    if IS_REGULATOR.fullmatch(cell):
        after_a_gene = SYMBOL.fullmatch(row[0]) and not HEADING.fullmatch(row[0])
        return not after_a_gene and not "".join(row).isupper()
    return _is_heading(cell)


def _from_table(
    header: list[str], body: Rows, column: str | int | None, where: str | int | None, file: str
) -> list[str]:
    if body and all(len(row) == len(header) + 1 and row[-1] for row in body):
        header = ["", *header]  # R writes no heading over the row names
    columns = [[row[j] if j < len(row) else "" for row in body] for j in range(len(header))]
    flags = [j for j, cells in enumerate(columns) if _is_flag(header[j], cells)]
    j = _name_column(header, columns, flags, file) if column is None else _find(column, header, file)
    flags = [k for k in flags if k != j]
    if where == "all" or (where is None and not flags):
        return columns[j]
    if where is None:
        sure = [k for k in flags if IS_REGULATOR.fullmatch(header[k])]
        if len(sure) != 1:
            label = f'"{header[flags[0]]}"' if header[flags[0]] else flags[0] + 1
            raise AracError("names_which_rows", file=file, column=label)
        where = header[sure[0]]
    marks = columns[_find(where, header, file)]
    names = [name for name, mark in zip(columns[j], marks, strict=True) if YES.fullmatch(mark)]
    warn("names_marked", count=len(names), total=len(body), column=where)
    return names


def _is_flag(heading: str, cells: list[str]) -> bool:
    """Whether the column marks some rows as regulators and others as not."""
    values = {cell.lower() for cell in cells}
    yes = {value for value in values if YES.fullmatch(value)}
    some_only = bool(yes) and yes != values and len(values) <= 4
    if IS_REGULATOR.fullmatch(heading):
        return some_only or not values.isdisjoint({"no", "false", "0", "아니오", "아니요"})
    # Alone, Y may be a chromosome, T a gene and 1 a count.
    in_words = any(len(value) > 1 or value == "예" for value in yes - {"1.0"})
    paired = values - {""} in ({"y", "n"}, {"t", "f"}, {"o", "x"}, {"1", "0"})
    return some_only and (in_words or paired) and not _is_heading(heading)


def _name_column(header: list[str], columns: Rows, flags: list[int], file: str) -> int:
    found = [j for j, cell in enumerate(header) if HEADING.fullmatch(cell) and j not in flags]
    found = [j for j in found if not all(map(YES.fullmatch, columns[j]))] or found
    if not found:
        raise AracError("names_which_column", file=file, row=some(header))

    def merit(j: int) -> tuple[bool, bool, bool]:
        heading = header[j].lower()
        return not re.search("id|ensembl", heading), bool(REGULATOR.search(heading)), "symbol" in heading

    j = max(found, key=merit)
    numeric = [k for k, cells in enumerate(columns) if 2 * sum(map(is_number, cells[:50])) > len(cells[:50])]
    samples = [k for k in numeric if header[k] and k not in flags and not ANNOTATION.fullmatch(header[k])]
    if len(samples) > 2 and not REGULATOR.search(header[j]) and not flags:
        raise AracError("names_in_matrix", file=file, heading=header[j])
    if len(found) > 1:
        warn("names_column", heading=header[j])
    return j


def _find(column: str | int, header: list[str], file: str) -> int:
    if column in header:
        return header.index(str(column))
    if isinstance(column, int) and 1 <= column <= len(header):
        return column - 1
    raise AracError("column_not_found", file=file, name=column, headings=some(header))


def _words(rows: Rows) -> Rows:
    """The names in each row, without the title, the heading, and numbers beside names."""
    rows = [[cell for cell in row if cell] for row in rows]
    title = rows[0][0].split() if len(rows) > 2 and len(rows[0]) == 1 else []
    prose = any(word.islower() or not word.isascii() or _is_heading(word) for word in title)
    if title[1:] and prose and " " not in "".join(rows[-1]) and not title[0][0].isdigit():
        warn("names_title", title=rows.pop(0)[0][:60])
    if rows and rows[0][:1] == ["TF"]:
        warn("names_title", title=rows[0].pop(0))
    words = [[name for cell in row if not _is_heading(cell) for name in _names_in(cell)] for row in rows]
    return [[word for word in row if not is_number(word.strip("()"))] or row for row in words if row]


def _from_list(rows: Rows, tabs: bool, file: str) -> list[str]:
    """Every name, unless the rows look like a table: all of one length, or with notes after a first name."""
    unlike_first = [name.isupper() != row[0].isupper() for row in rows for name in row[1:]]
    even = len(rows) > 1 and (tabs or len({len(row) for row in rows}) == 1)
    if unlike_first and (even or 2 * sum(unlike_first) >= len(unlike_first)):
        raise AracError("names_which_column", file=file, row=some(next(row for row in rows if row[1:])))
    return [name for row in rows for name in row]


def _names_in(cell: str) -> list[str]:
    """The words of a cell, without a list's numbers, bullets or quotes. A date made by Excel stays whole."""
    if re.fullmatch(r"\d+월 \d+일|\d+-[\d-]+ \d+:[\d:]+", cell):
        return [cell]
    words = (word.strip("\"'[]•*") for word in re.sub(r"^\d+[.)]? +(?=\D)", "", cell).split())
    return [word for word in words if word not in NO_NAME]

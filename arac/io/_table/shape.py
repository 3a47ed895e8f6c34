"""Finding the table in a file's lines: its delimiter, its header, and the columns of names and values."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_high

from arac._support.messages import AracError, warn
from arac._support.names import some
from arac.io._table.cells import is_missing, is_number, join_wrapped, split, tidy_name
from arac.io._table.choices import Choices
from arac.io._table.headings import ANNOTATION, CORNER, GENE_CORNER, SAMPLE_CORNER, gene_likeness

DELIMITERS = "\t;,| "  # a comma may be a decimal mark and a space part of a name, so they come late
SAMPLED_ROWS = 16
FILLED = re.compile(r'[^\s,;|"]')
COMMENT = re.compile(r'"?(?:!|#(?!N/A|[A-Z/0]+[!?]))')  # but #N/A and #REF! are Excel's errors


@dataclass
class Shape:
    delimiter: str
    header: list[str]
    name_column: int | None  # None if the rows have no names
    value_columns: list[int]
    body: list[int]  # the lines under the header that hold something, counted from 0
    rows_are_genes: bool = False  # by the rules of the format


def find_shape(lines: list[str], choices: Choices) -> Shape:
    """Work out the table's shape from its first lines and from a few rows spread through it."""
    file = choices.file
    join_wrapped(lines)
    filled = [i for i, line in enumerate(lines) if line[:1].isalnum() or FILLED.search(line)]
    content = [i for i in filled if lines[i][0].isalnum() or not COMMENT.match(lines[i])]
    _check_geo(lines, filled, content, file)
    if filled and re.match(r'"?#1\.[23]\b', lines[filled[0]]):
        return _gct_shape(lines, filled, file, choices.name_column)

    sample = [lines[i] for i in _spread(content)]
    delimiter = _delimiter(sample, file)
    rows = [split(line, delimiter) for line in sample]
    n_numbers = median_high(n for row in rows if (n := _count_numbers(row)))
    width = _usual_width([row for row in rows if 2 * _count_numbers(row) >= n_numbers])
    at, header, last = _header(lines, filled, delimiter, n_numbers, width, choices)
    body = [i for i in content if i > last and lines[i] != lines[at]]
    if not body:
        raise AracError("table_empty", file=file)
    rows = [split(lines[i], delimiter) for i in _spread(body)]
    return Shape(delimiter, *_columns(header, rows, choices), body)


def _spread(indices: list[int]) -> list[int]:
    return indices[:: -max(1, len(indices) // SAMPLED_ROWS)][::-1]


def _count_numbers(row: list[str]) -> int:
    return sum(map(is_number, row[1:]))


def _usual_width(rows: list[list[str]]) -> int:
    counts = Counter(map(len, rows))
    return max(counts, key=lambda width: (counts[width], width), default=0)


def _delimiter(sample: list[str], file: str) -> str:
    """The first delimiter that cuts most lines into the same number of cells, with numbers among them."""
    agreeing = {}
    for delimiter in DELIMITERS:
        rows = [
            row
            for line in sample
            if delimiter in line and any(map(is_number, (row := split(line, delimiter))[1:]))
        ]
        agreeing[delimiter] = max(Counter(map(len, rows)).values(), default=0)
    if not any(agreeing.values()):
        raise AracError("table_empty", file=file)
    return next(d for d in DELIMITERS if 2 * agreeing[d] >= max(agreeing.values()))


def _header(
    lines: list[str], filled: list[int], delimiter: str, n_numbers: int, width: int, choices: Choices
) -> tuple[int, list[str], int]:
    """The header's line and cells, and the last line before the values.

    Of the wide rows above the first row of values, the header has the most different cells.
    """
    file = choices.file
    candidates: dict[int, list[str]] = {}
    for i in filled[:1000]:
        row = [tidy_name(cell) for cell in split(lines[i], delimiter)]
        if COMMENT.match(lines[i]) and (len(row) != width or "!" in lines[i][:2] or _count_numbers(row)):
            continue
        numbers, blanks, cells = _count_numbers(row), sum(map(is_missing, row[1:])), len(row) - 1
        # Sample names may be numbers, such as hours, if the corner cell shows that the row is a header.
        corner = row[0] or next((cell for cell in row if cell and not is_number(cell)), "")
        numbered = numbers >= n_numbers and (CORNER.fullmatch(corner) or corner == choices.name_column)
        only_values = numbers + blanks == cells > 0 and (numbers or len(row) >= width)
        if (
            candidates
            and (2 * numbers >= n_numbers or only_values)
            and not (numbered and GENE_CORNER.search(corner))
        ):
            break
        if sum(map(bool, row[1:])) >= max(1, n_numbers // 2):
            if numbers >= n_numbers and not numbered and len(row) >= width:
                raise AracError("table_no_header", file=file, line=i + 1, cell=row[0][:40])
            candidates[i] = row
            if numbered:
                break
    if not candidates:
        raise AracError("table_empty", file=file)

    def merit(i: int) -> tuple[int, bool, int]:
        return len(set(candidates[i][1:]) - {""}), bool(CORNER.fullmatch(candidates[i][0])), i

    at = max(candidates, key=merit)
    if below := [i + 1 for i in candidates if i > at]:
        warn("lines_skipped", count=len(below), lines=some(below))
    return at, candidates[at], max(candidates)


def _columns(
    header: list[str], rows: list[list[str]], choices: Choices
) -> tuple[list[str], int | None, list[int]]:
    """The header at the rows' width, the column of names and the columns of values."""
    file, width = choices.file, _usual_width([row for row in rows if len(row) > 1])
    if len(header) == width - 1 and any(row[-1].strip() for row in rows if len(row) == width):
        if header[0] and CORNER.fullmatch(header[0]) and any(is_number(row[1]) for row in rows if row[1:]):
            raise AracError("table_short_header", file=file, found=len(header), width=width)
        header = ["", *header]  # R writes no heading over the row names
    header = header + [""] * (width - len(header))
    columns = [
        [row[j] for row in rows if len(row) > max(j, 1) and not is_missing(row[j])]
        for j in range(len(header))
    ]
    used = [j for j, column in enumerate(columns) if column or header[j]]
    text = {j for j in used if 2 * sum(map(is_number, columns[j])) < len(columns[j])}

    names, first = _name_column(header, columns, used, text, choices)
    skipped = text | {j for j in used if ANNOTATION.fullmatch(header[j])}
    values = [j for j in used[first:] if j != names and (j not in skipped or header[j] in choices.keep)]
    for j in text - {names, *values}:
        if (
            values
            and j > values[0]
            and all(re.fullmatch(r"\W*\d[\d.,]*\s*[^\d_]{1,6}", cell) for cell in columns[j])
        ):
            values = sorted([*values, j])  # numbers with units: let the first one be reported
    if not values:
        raise AracError("table_empty", file=file)
    others = [header[j] for j in used if j != names and j not in values]
    if others := [heading for heading in others if heading and heading not in choices.leave_out]:
        warn("columns_skipped", count=len(others), names=some(others))
    return header, names, values


def _name_column(
    header: list[str], columns: list[list[str]], used: list[int], text: set[int], choices: Choices
) -> tuple[int | None, int]:
    """The column of names, if any, and 1 if the first used column holds labels and not values, else 0."""
    j = used[0]
    if choices.name_column is not None:
        labels = j in text or bool(CORNER.fullmatch(header[j]))
        return _named_column(header, choices.name_column, choices.file), int(labels)
    if j in text:
        return j, 1
    if all(cell.strip().isdecimal() for cell in columns[j]):
        if j + 1 in text and _are_row_numbers(columns[j], header[j]):
            return j + 1, 1
        if CORNER.fullmatch(header[j]) or ANNOTATION.fullmatch(header[j]):
            return j, 1
    for corner in (GENE_CORNER, SAMPLE_CORNER):
        if headed := [k for k in sorted(text) if corner.search(header[k])]:
            return headed[0], 0
    if choices.genes_in == "columns" or choices.known_gene in header or gene_likeness(header) > 0:
        return None, 0
    raise AracError("table_no_names", file=choices.file, heading=header[j])


def _are_row_numbers(column: list[str], heading: str) -> bool:
    rising = all(int(a) < int(b) for a, b in pairwise(column))
    return rising and not re.search("gene|entrez|probe|ref", heading, re.IGNORECASE)


def _named_column(header: list[str], name: str, file: str) -> int:
    if name not in header:
        raise AracError("column_not_found", file=file, name=name, headings=some(header))
    return header.index(name)


def _check_geo(lines: list[str], filled: list[int], content: list[int], file: str) -> None:
    if filled and lines[filled[0]].lstrip('"').startswith("!Series_"):
        if not any("!series_matrix_table_end" in lines[i] for i in filled[-3:]):
            raise AracError("file_damaged", file=file)
        if len(content) < 2:
            raise AracError("geo_empty", file=file)


def _gct_shape(lines: list[str], filled: list[int], file: str, name_column: str | None) -> Shape:
    """GCT states its rows and samples and, from version 1.3, its annotation columns and rows."""
    sizes = [int(size) for size in re.findall(r"\d{1,9}", lines[filled[1]])] if len(filled) > 3 else []
    if len(sizes) not in (2, 4):
        raise AracError("file_damaged", file=file)
    n_rows, n_samples, extra_columns, extra_rows = [*sizes, 1, 0][:4]
    delimiter = next((d for d in DELIMITERS if d in lines[filled[2]]), "\t")
    header = [tidy_name(cell) for cell in split(lines[filled[2]].rstrip(delimiter), delimiter)]
    body, first = filled[3 + extra_rows :], 1 + extra_columns
    if (len(body), len(header) - first) != (n_rows, n_samples) or not n_rows * n_samples:
        found = f"{len(body)} × {len(header) - first}"
        raise AracError("gct_size", file=file, stated=f"{n_rows} × {n_samples}", found=found)
    names = 0 if name_column is None else _named_column(header, name_column, file)
    return Shape(delimiter, header, names, list(range(first, len(header))), body, rows_are_genes=True)

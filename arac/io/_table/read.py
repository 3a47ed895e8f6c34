"""A user's table as a genes × samples matrix, whichever way round it was saved."""

from arac._support.messages import AracError, warn
from arac.io._table import Expression
from arac.io._table.annotation import without_annotation
from arac.io._table.cells import is_number, split, tidy_name
from arac.io._table.choices import Choices
from arac.io._table.headings import REGULATOR, SYMBOL_HEADING, like_symbols
from arac.io._table.orientation import genes_in
from arac.io._table.shape import Shape, find_shape
from arac.io._table.values import ValueReader


def fullest_sheet(tops: dict[str, list[list[str]]], file: str) -> str:
    """The sheet with the most numbers in its first rows. One named for regulators counts for less."""
    numbers = {name: sum(is_number(cell) for row in top for cell in row) for name, top in tops.items()}
    return max(tops, key=lambda name: numbers[name] / (10 if REGULATOR.search(name) else 1))


def read_table(lines: list[str], choices: Choices) -> Expression:
    """The names and values as the lines hold them, with NaN for missing values."""
    shape = find_shape(lines, choices)
    _name_blank_headings(shape, choices)
    _pass_over(lines, shape, choices)
    rows, X = ValueReader(lines, shape, choices.file, choices.decimal).read()
    columns = [shape.header[j] for j in shape.value_columns]
    if shape.name_column is None:
        rows = [f"sample {i + 1}" for i in range(len(rows))]
    if genes_in(rows, columns, X, shape, choices) == "rows":
        _point_to_symbols(lines, shape, rows, choices)
        table = rows, X, columns
    else:
        table = columns, X.T.copy(), rows
    return without_annotation(choices.apply_leave_out(table), choices)


def _name_blank_headings(shape: Shape, choices: Choices) -> None:
    for j in shape.value_columns:
        if not shape.header[j]:
            shape.header[j] = f"column {j + 1}"
            if shape.header[j] not in choices.keep | choices.leave_out:
                raise AracError("column_unnamed", file=choices.file, column=j + 1)


def _pass_over(lines: list[str], shape: Shape, choices: Choices) -> None:
    """Take `leave_out` from the shape, so that whatever those columns and rows hold is never read."""
    shape.value_columns = [j for j in shape.value_columns if shape.header[j] not in choices.leave_out]
    choices.left_out = choices.leave_out.intersection(shape.header)
    if choices.leave_out - choices.left_out and shape.name_column is not None:
        names = _cells(lines, shape, shape.body, shape.name_column)
        shape.body = [i for i, name in zip(shape.body, names, strict=True) if name not in choices.leave_out]
        choices.left_out |= choices.leave_out.intersection(names)
    if not shape.value_columns or not shape.body:
        raise AracError("table_empty", file=choices.file)


def _cells(lines: list[str], shape: Shape, rows: list[int], column: int) -> list[str]:
    return [tidy_name("".join(split(lines[i], shape.delimiter)[column : column + 1])) for i in rows]


def _point_to_symbols(lines: list[str], shape: Shape, genes: list[str], choices: Choices) -> None:
    """Lists of regulators mostly hold symbols, so say where those are if the genes go by other names."""
    if choices.name_column is not None or like_symbols(genes):
        return
    few = shape.body[:: max(1, len(shape.body) // 20)]
    for j in sorted(set(range(len(shape.header))) - {shape.name_column, *shape.value_columns}):
        if SYMBOL_HEADING.fullmatch(shape.header[j]) or like_symbols(_cells(lines, shape, few, j)):
            warn("symbols_beside", gene=genes[0], heading=shape.header[j])
            return

"""Which side of a table holds the genes."""

import numpy as np

from arac._support.messages import AracError, warn
from arac._support.types import Floats
from arac.io._table.choices import Choices
from arac.io._table.headings import CORNER, GENE_CORNER, SAMPLE_CORNER, gene_likeness, like_symbols
from arac.io._table.shape import Shape

TINY = 10  # with fewer rows and columns than this, the values tell nothing
GENOME = 1000  # so many rows, and five times the columns, are genes unless something speaks against it


def genes_in(rows: list[str], columns: list[str], X: Floats, shape: Shape, choices: Choices) -> str:
    """The names decide. The values and the corner cell, which stays put when a table is turned, come next."""
    file, gene = choices.file, choices.known_gene
    if gene is not None:
        if (gene in rows) == (gene in columns):
            raise AracError("known_gene_not_found", file=file, gene=gene, row=rows[0], column=columns[0])
        return "rows" if gene in rows else "columns"
    sides = {"rows": len(rows), "columns": len(columns), "row": rows[0], "column": columns[0]}
    by_names = gene_likeness(rows) - gene_likeness(columns) or shape.rows_are_genes
    if shape.name_column is None and gene_likeness(columns) < 0:
        raise AracError("table_no_names", file=file, heading=columns[0])
    if by_names:
        side, other = ("rows", columns[0]) if by_names > 0 else ("columns", rows[0])
        if choices.genes_in not in (None, side):
            likely = rows[0] if by_names > 0 else columns[0]
            raise AracError(
                "genes_in_contradicted", file=file, given=choices.genes_in, gene=likely, other=other
            )
        if side == "columns" and choices.genes_in is None:
            warn("table_turned", genes=len(columns), samples=len(rows), row=rows[0])
        return side

    corner = shape.header[shape.name_column or 0]
    says_sample = SAMPLE_CORNER.search(corner)
    says_gene = bool(GENE_CORNER.search(corner) and CORNER.fullmatch(corner) and not says_sample)
    tall, tiny = len(rows) >= len(columns), max(X.shape) < TINY
    symbols, levels = (0, 0) if tiny else (like_symbols(rows) - like_symbols(columns), _levels(X))
    against = says_sample or symbols < 0 or levels < 0
    if (
        choices.genes_in == "columns"
        and not against
        and says_gene + (symbols > 0) + (tall and levels > 0) > 1
    ):
        raise AracError("genes_in_contradicted", file=file, given="columns", gene=rows[0], other=columns[0])
    if choices.genes_in:
        return choices.genes_in
    supported = symbols > 0 or levels > 0 or tiny or len(rows) >= max(GENOME, 5 * len(columns))
    if against or not (supported if tall else says_gene and (symbols > 0 or tiny)):
        raise AracError("table_which_way", file=file, **sides)
    if not says_gene:
        warn("table_way_assumed", **sides)
    return "rows"


def _levels(X: Floats) -> int:
    """1 if the rows differ in level far more than the columns, as genes do; -1 if the reverse; else 0."""
    few = np.ma.masked_invalid(np.arcsinh(X[:: max(1, len(X) // 500), :: max(1, X.shape[1] // 500)]))
    of_rows, of_columns = few.mean(axis=1), few.mean(axis=0)
    noise = (few - of_rows[:, None] - of_columns).var()
    # A mean of n values varies by noise / n through chance alone. Three times that is set aside.
    rows, columns = of_rows.var() - 3 * noise / few.shape[1], of_columns.var() - 3 * noise / len(few)
    return bool(rows > max(2 * columns, noise / 10)) - bool(columns > max(2 * rows, noise / 10))

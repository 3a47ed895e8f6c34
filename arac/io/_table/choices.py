"""What the user said about a table, and the names by which its samples are known."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import compress

import numpy as np

from arac._support.messages import AracError
from arac._support.names import some
from arac.io._table import Expression


@dataclass
class Choices:
    """The file's name and the arguments of `load_expr`."""

    file: str
    name_column: str | None
    leave_out: set[str]
    keep: set[str]
    genes_in: str | None
    known_gene: str | None
    decimal: str | None
    left_out: set[str] = field(default_factory=set)  # the names in `leave_out` that were passed over unread

    def apply_leave_out(self, table: Expression) -> Expression:
        """Without the rest of `leave_out`, such as samples that got their names by being numbered."""
        genes, _, samples = table
        if not (rest := self.leave_out - self.left_out):
            return table
        numbered = number_repeats(samples)
        if unknown := rest.difference(genes, numbered):
            names = some(sorted(unknown))
            raise AracError("leave_out_not_found", file=self.file, names=names, samples=some(samples))
        return select(
            table, [gene not in rest for gene in genes], [s not in rest for s in numbered], self.file
        )


def select(table: Expression, rows: list[bool], columns: list[bool], file: str) -> Expression:
    genes, X, samples = table
    if not any(rows) or not any(columns):
        raise AracError("table_empty", file=file)
    if all(rows) and all(columns):
        return table
    return list(compress(genes, rows)), X[np.ix_(rows, columns)], list(compress(samples, columns))


def number_repeats(samples: list[str]) -> list[str]:
    """a, a, a as a, a (2), a (3)."""
    names, taken, counts = [], set(samples), Counter[str]()
    for name in samples:
        counts[name] += 1
        while counts[name] > 1 and f"{name} ({counts[name]})" in taken:
            counts[name] += 1
        names.append(f"{name} ({counts[name]})" if counts[name] > 1 else name)
    return names

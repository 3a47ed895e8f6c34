"""Choosing the genes of a large table."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.labels import labelled_like
from arac._support.names import name_list, named_matrix, regulator_rows
from arac._support.types import Floats


def most_variable(
    genes: Iterable[str], X: ArrayLike, k: int, keep: Iterable[str] = ()
) -> tuple[list[str], Floats]:
    """`(genes, X)` with the `k` genes of largest variance and those in `keep` (the regulators), in order.

    Pass `X` on a log scale: otherwise the most variable genes are merely the most abundant.
    """
    names, matrix = named_matrix(genes, X)
    k = checks.whole(k, "k", 1, checks.MAX_VALUES)
    variance = np.ma.masked_invalid(matrix).var(axis=1).filled(0).astype(np.float32).tolist()
    chosen = set(sorted(range(len(names)), key=lambda row: (-variance[row], names[row]))[:k])
    if kept := name_list(keep, "keep"):
        chosen.update(regulator_rows(names, kept).tolist())
    rows = sorted(chosen)
    names = [names[row] for row in rows]
    return names, labelled_like(X, matrix[rows], names)

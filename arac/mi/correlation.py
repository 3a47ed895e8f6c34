"""Correlation, the baseline that mutual information is held against."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.labels import labelled_like
from arac._support.messages import warn
from arac._support.types import Floats
from arac.mi.ranks import varies


def standardise(X: ArrayLike) -> Floats:
    """Each row of `X` (or a single row) with mean 0 and standard deviation 1. A constant row becomes 0."""
    values = checks.finite(checks.numbers(X, "X", 1, 2), "X")
    matrix = np.atleast_2d(values)
    spread = np.where(varies(matrix), matrix.std(axis=1), np.inf)
    Z: Floats = (matrix - matrix.mean(axis=1, keepdims=True)) / spread[:, None]
    return labelled_like(X, Z.reshape(values.shape))


def correlation_matrix(X: ArrayLike, rows: Iterable[int]) -> Floats:
    """Pearson's r of the genes numbered `rows` with every gene: len(rows) × genes. On ranks it is Spearman's.

    A constant gene has r = 0.
    """
    Z = standardise(checks.numbers(X, "X", 2))
    r: Floats = Z[checks.row_numbers(rows, len(Z))] @ Z.T / Z.shape[1]
    return np.round(r, 10)  # the last digits of a matrix product differ between machines


def mi_gauss(x: ArrayLike, y: ArrayLike) -> float:
    """−½·log₂(1 − r²): the MI in bits if the pair were Gaussian. It sees only what Pearson's r sees."""
    both = checks.pair(x, y)
    r = float(correlation_matrix(both, [0])[0, 1])
    if not varies(both).all():
        warn("pair_constant")
    return math.inf if abs(r) >= 1 else 0.5 * math.log2(1 / (1 - r * r))

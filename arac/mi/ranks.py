"""Ranks: what is left of a gene's values when only their order is trusted."""

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.labels import labelled_like
from arac._support.messages import warn
from arac._support.missing import fill_gaps
from arac._support.types import Floats, Mask
from arac.mi._fast.ranks import ranks_of_rows


def rank_transform(X: ArrayLike) -> Floats:
    """Each row of `X` (or a single row) as ranks in (0, 1): the k-th smallest of n becomes (k − ½) / n.

    Equal values share their average rank, so ties never make two genes look related. A missing value
    (NaN) is replaced, with a warning, by a random one of that gene's own values: this weakens a relation
    and cannot create one. A gene that is missing in over half the samples becomes constant.
    """
    values = checks.numbers(X, "X", 1, 2)
    matrix = np.atleast_2d(values)
    if np.isnan(matrix).any():
        matrix = _fill_missing(matrix)
    return labelled_like(X, _ranks_of_one(matrix[0]) if values.ndim == 1 else ranks_of_rows(matrix))


def _ranks_of_one(x: Floats) -> Floats:
    """For each value, the share of the samples below it, plus half of the share that equals it."""
    ascending = np.sort(x)
    below, up_to = np.searchsorted(ascending, x, "left"), np.searchsorted(ascending, x, "right")
    return np.asarray((below + up_to) / 2 / len(x))


def as_ranks(U: ArrayLike) -> Floats:
    """A matrix that should hold ranks: ranks stay as they are (perhaps uncopied), anything else is ranked."""
    values = checks.numbers(U, "U", 2)
    checks.at_most(values.shape[1], checks.MAX_SAMPLES, "too_many_samples")
    n = values.shape[1]
    untied = (np.arange(n) + 0.5) / n
    if all((np.sort(part) == untied).all() for part in (values[0], values)):  # far cheaper than ranking
        return np.ascontiguousarray(values)
    if (values < 0).any() or (values > 1).any():
        warn("not_ranks")
    return rank_transform(values)


def varies(X: Floats) -> Mask:
    """For each row, whether it holds more than one value."""
    return np.asarray(X.min(axis=1) < X.max(axis=1))


def _fill_missing(X: Floats) -> Floats:
    missing = np.isnan(X)
    filled = X.copy()
    mostly_missing = missing.mean(axis=1) > 0.5
    filled[mostly_missing] = 0
    patchy = np.flatnonzero(missing.any(axis=1) & ~mostly_missing)
    if len(patchy):
        # A row has no name here, so its key is its own order of samples.
        orders = X[patchy].argsort(axis=1, kind="stable").astype("<u4")
        filled[patchy] = fill_gaps(X[patchy], (order.tobytes() for order in orders))
        warn("ranks_filled", values=int(missing[patchy].sum()), genes=len(patchy))
    if mostly_missing.any():
        warn("ranks_mostly_missing", genes=int(mostly_missing.sum()))
    return filled

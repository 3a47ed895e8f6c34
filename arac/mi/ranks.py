"""Ranks: what is left of a gene's values when only their order is trusted."""

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.labels import labelled_like
from arac._support.messages import warn
from arac._support.missing import fill_gaps
from arac._support.types import Floats, Indices, Mask

BLOCK_VALUES = 2**15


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
    return labelled_like(X, _average_ranks(matrix).reshape(values.shape))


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


def _average_ranks(X: Floats) -> Floats:
    n = X.shape[1]
    U = np.empty(X.shape)
    step = max(1, BLOCK_VALUES // n)
    for top in range(0, len(X), step):
        block = X[top : top + step]
        row_start = np.arange(0, block.size, n)[:, None]
        order = (block.argsort(axis=1) + row_start).ravel()
        ascending = block.ravel()[order]
        opens_run = np.ones(block.size + 1, bool)  # a run is a stretch of equal values in one row
        opens_run[1:-1] = ascending[1:] != ascending[:-1]
        opens_run[::n] = True
        bounds = np.flatnonzero(opens_run)
        length = np.diff(bounds)
        middle = np.repeat((bounds[:-1] + bounds[1:]) / 2, length).reshape(block.shape) - row_start
        U[top : top + step].reshape(-1)[order] = middle.ravel() / n
    return U


def ranks_among(U: Floats, samples: Indices) -> Floats:
    """The ranks of `U[:, samples]`. The order is known already, so counting replaces sorting."""
    n = U.shape[1]
    drawn = np.empty((len(U), len(samples)))
    step = max(1, BLOCK_VALUES // n)
    for top in range(0, len(U), step):
        block = U[top : top + step]
        row = np.arange(len(block))[:, None]
        place = (block[:, samples] * n + 0.25).astype(np.intp) + row * n  # rank × n is a multiple of ½
        times = np.bincount(place.ravel(), minlength=block.size)
        middle = times.cumsum() - times / 2
        drawn[top : top + step] = (middle[place] - row * len(samples)) / len(samples)
    return drawn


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

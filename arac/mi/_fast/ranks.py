"""Ranks of many genes, a block of rows at a time."""

import numpy as np

from arac._support.types import Floats, Indices

BLOCK_VALUES = 2**15


def ranks_of_rows(X: Floats) -> Floats:
    """The ranks within each row."""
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

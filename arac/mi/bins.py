"""Mutual information from a grid of equal-count bins."""

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.types import Indices
from arac.mi.information import mi_table
from arac.mi.ranks import as_ranks

MAX_BINS = 100


def mi_bins(u: ArrayLike, v: ArrayLike, bins: int | None = None) -> float:
    """MI in bits of two genes' ranks, from a grid of bins × bins. It is too high by chance: see `null_mi`."""
    return mi_table(joint_counts(u, v, bins))


def joint_counts(u: ArrayLike, v: ArrayLike, bins: int | None = None) -> Indices:
    """The bins × bins grid of two genes' ranks: `grid[i, j]` samples are in bin i of `u` and bin j of `v`."""
    U = as_ranks(checks.pair(u, v))
    bins = choose_bins(bins, U.shape[1])
    a, b = (U * bins).astype(np.intp)
    return np.bincount(a * bins + b, minlength=bins * bins).reshape(bins, bins)


def default_bins(n_samples: int) -> int:
    """The bin count that `bins=None` means: √n / 2 (four samples a cell), from 3 to 8. It is 7 at n = 200."""
    return min(max(round(float(n_samples**0.5) / 2), 3), 8)


def choose_bins(bins: int | None, n_samples: int) -> int:
    return default_bins(n_samples) if bins is None else checks.whole(bins, "bins", 2, MAX_BINS)

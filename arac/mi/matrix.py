"""Mutual information of one pair or of all pairs, by fixed bins or by adaptive partitioning."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.progress import track
from arac._support.types import Floats
from arac.mi.adaptive import adaptive_mi
from arac.mi.bins import binned_mi, choose_bins
from arac.mi.information import ROUNDING
from arac.mi.ranks import as_ranks

BLOCK_VALUES = 2**18
BLOCK_ROWS = 512


@dataclass(frozen=True)
class Estimator:
    """A way to measure MI: called on two matrices of ranks, it pairs every row of one with the other's."""

    name: str
    bins: int

    @classmethod
    def choose(cls, estimator: str, bins: int | None, n_samples: int) -> "Estimator":
        checks.one_of(estimator, "estimator", ("bins", "adaptive"))
        return cls(estimator, choose_bins(bins, n_samples))

    def __call__(self, A: Floats, B: Floats) -> Floats:
        mi = np.empty((len(A), len(B)))
        step = BLOCK_VALUES // A.shape[1]
        blocks = [
            (slice(top, top + BLOCK_ROWS), slice(left, left + step))
            for top in range(0, len(A), BLOCK_ROWS)
            for left in range(0, len(B), step)
        ]
        for rows, columns in track(blocks, len(blocks), "mi_matrix"):
            a, b = A[rows], B[columns]
            block = binned_mi(a, b, self.bins) if self.name == "bins" else adaptive_mi(a, b)
            mi[rows, columns] = np.where(block > ROUNDING, block, 0)
        return mi


def mi_matrix(U: ArrayLike, rows: Iterable[int], bins: int | None = None, estimator: str = "bins") -> Floats:
    """MI in bits of the genes numbered `rows` with every gene: a matrix of len(rows) × genes.

    `U` holds ranks, genes × samples. `estimator` is "bins" or "adaptive" (which needs no `bins`).
    Whatever is passed is ranked first, so bins always hold equal counts, as far as ties allow.
    """
    ranks = as_ranks(U)
    measure = Estimator.choose(estimator, bins, ranks.shape[1])
    return measure(ranks[checks.row_numbers(rows, len(ranks))], ranks)


def mi_bins(u: ArrayLike, v: ArrayLike, bins: int | None = None) -> float:
    """MI in bits of two genes' ranks, from a grid of bins × bins. It is too high by chance: see `null_mi`."""
    return _one_pair(u, v, bins, "bins")


def mi_adaptive(u: ArrayLike, v: ArrayLike) -> float:
    """MI in bits of two genes' ranks, from the cells that `adaptive_partition` chooses."""
    return _one_pair(u, v, None, "adaptive")


def _one_pair(u: ArrayLike, v: ArrayLike, bins: int | None, estimator: str) -> float:
    U = as_ranks(checks.pair(u, v))
    return float(Estimator.choose(estimator, bins, U.shape[1])(U[:1], U[1:])[0, 0])

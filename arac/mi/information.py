"""Entropy and mutual information of tables of counts, in bits."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.messages import AracError
from arac._support.types import Floats

ROUNDING = 1e-9  # an MI below this many bits is rounding error


def entropy(counts: ArrayLike) -> Floats:
    """Entropy in bits of each histogram along the last axis. Counts and probabilities both work.

    For the joint entropy of a grid, pass `grid.ravel()`.
    """
    weights = checks.finite(checks.numbers(counts, "counts", 1, 2, 3), "counts")
    total = weights.sum(axis=-1, keepdims=True)
    if (weights < 0).any() or (total == 0).any():
        raise AracError("histogram_invalid")
    p = weights / total
    bits: Floats = 0.0 - (p * np.log2(p, where=p > 0, out=np.zeros_like(p))).sum(axis=-1)
    return bits


def mi_table(counts: ArrayLike) -> float:
    """Mutual information in bits of a two-way table of counts or probabilities: H(X) + H(Y) − H(X, Y)."""
    table = checks.numbers(counts, "counts", 2)
    mi = float(entropy(table.sum(axis=1)) + entropy(table.sum(axis=0)) - entropy(table.ravel()))
    return mi if mi > ROUNDING else 0.0


@lru_cache(maxsize=8)
def log2_table(n: int) -> Floats:
    """log₂ m for m = 0 … n, with 0 for m = 0.

    Rounded to multiples of 2⁻³², so that sums of count × log are exact. An MI then has the same last
    digit in any order of adding and on any machine, and DPI never turns on rounding.
    """
    return np.round(np.log2(np.maximum(np.arange(n + 1), 1)) * 2.0**32) / 2.0**32

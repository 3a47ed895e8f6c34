"""Entropy and mutual information of tables of counts, in bits."""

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
    weights = _histograms(checks.numbers(counts, "counts", 1, 2, 3))
    p = weights / weights.sum(axis=-1, keepdims=True)
    bits: Floats = 0.0 - (p * np.log2(np.where(p > 0, p, 1))).sum(axis=-1)
    return bits


def mi_table(counts: ArrayLike) -> float:
    """Mutual information in bits of a two-way table of counts or probabilities: H(X) + H(Y) − H(X, Y)."""
    table = checks.numbers(counts, "counts", 2)
    n = _histograms(table.ravel()).sum()
    mi = float((_total_bits(table.sum(axis=1)) + _total_bits(table.sum(axis=0)) - _total_bits(table)) / n)
    return mi if mi > ROUNDING else 0.0


def _total_bits(counts: Floats) -> float:
    """n × entropy: each of the m samples in a cell carries log₂(n / m) bits."""
    return float((counts * (log2(counts.sum()) - log2(counts))).sum())


def log2(counts: ArrayLike) -> Floats:
    """log₂ of each count, and 0 for an empty cell.

    Rounded to multiples of 2⁻³², so that sums of count × log are exact. An MI then has the same last
    digit in any order of adding and on any machine, and neither a threshold nor DPI turns on rounding.
    """
    return np.asarray(np.rint(np.log2(np.where(counts, counts, 1.0)) * 2.0**32) / 2.0**32)


def _histograms(weights: Floats) -> Floats:
    if (checks.finite(weights, "counts") < 0).any() or not weights.sum(axis=-1).all():
        raise AracError("histogram_invalid")
    return weights

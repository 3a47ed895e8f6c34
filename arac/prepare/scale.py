"""The scale of a table: read counts, other linear values, or logarithms."""

import numpy as np

from arac._support.types import Floats
from arac.mi.correlation import standardise

SCALES = ("counts", "linear", "log")
LARGEST_LOG = 40  # no log₂ expression or qPCR cycle is higher
SKEWED = 0.5


def guess_scale(X: Floats) -> str:
    """One of "counts", "linear" and "log", from the values alone.

    Linear values reach above any logarithm, or else most genes have a long upper tail. Taking away a
    background leaves a few of them negative. Estimated read counts are only partly whole numbers.
    """
    positive = X[X > 0]
    if not len(positive) or (X < 0).mean() > 0.25:
        return "log"
    if X.min() >= 0 and (positive % 1 == 0).mean() > (0.25 if X.max() > LARGEST_LOG else 0.999):
        return "counts"
    if X.max() > LARGEST_LOG:
        return "linear"
    off_floor = X[X.min(axis=1) > max(X.min(), 0)]
    skewed = len(off_floor) > len(X) / 2 and np.median((standardise(off_floor) ** 3).mean(axis=1)) > SKEWED
    return "linear" if skewed else "log"


def to_log(X: Floats) -> Floats:
    """log₂(X + 1), with a negative value as 0. Less than 1 is added to small values, such as shares."""
    fractions = X[(X > 0) & (X % 1 > 0)]
    added = min(1.0, float(np.median(X[X > 0])) / 10) if len(fractions) else 1.0
    return np.asarray(np.log2(np.maximum(X, 0) + added))

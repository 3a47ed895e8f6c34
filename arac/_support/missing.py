"""Filling missing values without making genes look related."""

import zlib
from collections.abc import Iterable

import numpy as np

from arac._support.splitmix import mix
from arac._support.types import Floats


def fill_gaps(X: Floats, keys: Iterable[bytes]) -> Floats:
    """A copy of `X` in which each NaN is one of that row's own values, picked at random.

    A mean or a median would link any two genes that have gaps in the same samples. The pick depends on
    the row's key and the gap's column, so it is the same in any order of genes and on any machine.
    """
    missing = np.isnan(X)
    row, column = np.nonzero(missing)
    key = (np.fromiter(map(zlib.crc32, keys), np.uint64)[row] << 32) + column.astype(np.uint64)
    draw = mix(key, (31, 31)) >> 32
    observed = (~missing).sum(axis=1).astype(np.uint64)
    filled, ordered = X.copy(), np.sort(X, axis=1)  # NaN sorts last
    filled[row, column] = ordered[row, (draw % observed[row]).astype(np.intp)]
    return filled

"""Checks on a forest's options and on the tables that it is asked about, and its size limits."""

import math
from numbers import Integral, Real

from numpy.typing import ArrayLike

from arac._support.checks import whole
from arac._support.labels import by_position, labels_of
from arac._support.messages import AracError
from arac._support.samples import complete
from arac._support.types import Floats

MAX_SAMPLES = 1_000_000  # up to here, sort keys and exact sums fit in 64 bits
MAX_TREES = 100_000
MAX_DRAWS = 20_000_000  # trees × samples; fully grown trees take about 80 bytes for each


def count_features(max_features: str | float | None, p: int) -> int:
    """How many of p features a node tries."""
    if max_features is None:
        return p
    if max_features in ("sqrt", "log2"):
        return max(1, math.isqrt(p) if max_features == "sqrt" else p.bit_length() - 1)
    if isinstance(max_features, Integral):
        if 1 <= int(max_features) <= p:
            return int(max_features)
    elif isinstance(max_features, Real) and 0 < float(max_features) <= 1:
        return max(1, int(float(max_features) * p))
    raise AracError("forest_max_features", value=repr(max_features), p=p)


def count_samples(value: float, name: str, least: int, n: int) -> int:
    """An option that is a number of samples, or a share of all n."""
    is_share = isinstance(value, float) and 0 < value < 1
    return max(least, math.ceil(value * n)) if is_share else whole(value, name, least, MAX_SAMPLES)


def same_features(X: ArrayLike, p: int, names: list[str] | None) -> Floats:
    """X as floats, if it has the p columns that the forest was fitted on."""
    given, table = labels_of(X, "columns"), complete(X, "X", 2)
    if table.shape[1] != p:
        raise AracError("forest_feature_count", given=table.shape[1], p=p)
    if given and names and given != names and not by_position(given, names):
        raise AracError("forest_feature_names", given=", ".join(given), names=", ".join(names))
    return table

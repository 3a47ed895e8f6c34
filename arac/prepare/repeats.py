"""Repeated measurements of one sample are not independent, so they make unrelated genes look related."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.labels import aligned
from arac._support.messages import AracError
from arac._support.names import name_list
from arac._support.samples import NO_LABEL
from arac._support.types import Floats, Indices, Mask
from arac.mi.correlation import standardise

MOST_REPEATS = 12
# A set of k repeats lies within this ÷ k of its squared distance to any other sample.
CLOSE_BY_DESIGN = 0.6  # if most samples are in such sets
CLOSE = 0.1  # if only some are
AS_CLOSE = 1.3  # if a fifth are, the other sets may be this × as loose as theirs, whatever their size
MANY_SETS, DOUBTFUL = 20, 0.2  # this many sets, this close, may be repeats or as many tissues
GENES = 400
BLOCK = 256


def average_replicates(X: ArrayLike, conditions: Iterable[str]) -> tuple[Floats, list[str]]:
    """`(X, conditions)` with one column for each distinct label: the mean of its samples.

    Replicates are not independent samples, and make unrelated genes pass the threshold. A sample with no
    label stays a column of its own. A missing value is left out of its mean.
    """
    matrix = checks.numbers(X, "X", 2)
    labels = name_list(aligned(conditions, "conditions", X, "columns"), "conditions")
    if len(labels) != matrix.shape[1]:
        raise AracError("replicate_labels", labels=len(labels), samples=matrix.shape[1])
    columns: dict[object, list[int]] = {}
    for column, label in enumerate(labels):
        columns.setdefault(column if label.strip() in {*NO_LABEL, "None"} else label, []).append(column)
    groups = (matrix[:, group] for group in columns.values())
    with np.errstate(invalid="ignore"):  # 0 / 0 where every replicate is missing: it stays missing
        means = [np.nansum(group, axis=1) / (~np.isnan(group)).sum(axis=1) for group in groups]
    return np.stack(means, axis=1), [labels[group[0]] for group in columns.values()]


def find_repeats(X: Floats, n_groups: int) -> Indices:
    """For each sample, the first of the samples that repeat it: its own number, if none does.

    Repeats are far closer to each other than to any other sample, and than samples usually are. The more of
    them there are, the closer they must be, since the people of a tissue or a subtype also lie close.
    Many sets that could be either are refused, unless the user's `n_groups` account for them.
    """
    n, own = X.shape[1], np.arange(X.shape[1])
    X = X[np.ptp(X, axis=1) > 0]
    if len(X) < 10 or n < 4:
        return own
    Z, sizes = standardise(X[:: -(-len(X) // GENES)]).T, np.arange(2, min(MOST_REPEATS, n // 2) + 1)
    squares, order, ratios = (Z * Z).sum(axis=1), [], []
    for top in range(0, n, BLOCK):
        distance = (squares[top : top + BLOCK, None] + squares - 2 * Z[top : top + BLOCK] @ Z.T).round(6)
        order.append(distance.argsort(axis=1, kind="stable")[:, : sizes[-1] + 1].copy())
        near = np.take_along_axis(distance, order[-1], axis=1)
        outside = np.minimum(near[:, 2:], np.median(distance, axis=1, keepdims=True))
        ratios.append((near[:, 1:-1] + 1e-6) / (outside + 1e-6))
    nearest, looseness = np.vstack(order).tolist(), np.vstack(ratios)  # looseness: samples × sizes
    strictness = max(1, 100 / len(X))  # among few genes, different samples come close by chance

    size = np.where(looseness * sizes * strictness < CLOSE_BY_DESIGN, sizes, 1).max(axis=1)
    first, in_set = _agreed_sets(nearest, size)
    if in_set.mean() > 0.2:
        as_close = looseness < AS_CLOSE * np.median(looseness[in_set, size[in_set] - 2])
        size = np.where(in_set | ~as_close.any(axis=1), size, sizes[as_close.argmax(axis=1)])
        first, in_set = _agreed_sets(nearest, size)
    if in_set.mean() > 0.5:
        return first

    first, in_set = _agreed_sets(nearest, np.where(looseness * strictness < DOUBTFUL, sizes, 1).max(axis=1))
    if in_set.mean() > 0.5 and (sets := len(np.unique(first[in_set]))) >= max(MANY_SETS, 2 * n_groups):
        raise AracError("repeats_or_groups", sets=sets, largest=int(np.bincount(first).max()))
    return _agreed_sets(nearest, np.where(looseness * sizes * strictness < CLOSE, sizes, 1).max(axis=1))[0]


def _agreed_sets(nearest: list[list[int]], size: Indices) -> tuple[Indices, Mask]:
    """Each sample names its `size` nearest, and a set stands if all in it name the same.

    Gives the first of each sample's set, and whether it is in one.
    """
    sets = [sorted(row[:k]) if k > 1 else [j] for j, (row, k) in enumerate(zip(nearest, size, strict=True))]
    agreed = np.array([len(one) > 1 and all(sets[member] == one for member in one) for one in sets])
    return np.where(agreed, [one[0] for one in sets], np.arange(len(sets))), agreed

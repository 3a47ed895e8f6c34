"""Repeated measurements of one sample are not independent, so they make unrelated genes look related."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.labels import aligned
from arac._support.messages import AracError
from arac._support.names import name_list
from arac._support.samples import NO_LABEL
from arac._support.types import Floats, Indices
from arac.mi.correlation import standardise

MOST_REPEATS = 12
# A set of k repeats lies within this ÷ k of its squared distance to any other sample.
CLOSE_BY_DESIGN = 0.6  # if most samples are in such sets
CLOSE = 0.1  # if only some are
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


def find_repeats(X: Floats) -> Indices:
    """For each sample, the first of the samples that repeat it: its own number, if none does.

    Repeats are far closer to each other than to any other sample, and than samples usually are. The more of
    them there are, the closer they must be, since the people of a tissue or a subtype also lie close.
    """
    n, own = X.shape[1], np.arange(X.shape[1])
    X = X[np.ptp(X, axis=1) > 0]
    if len(X) < 10 or n < 4:
        return own
    Z, sizes = standardise(X[:: -(-len(X) // GENES)]).T, np.arange(2, min(MOST_REPEATS, n // 2) + 1)
    squares, nearest, looseness = (Z * Z).sum(axis=1), [], []
    for top in range(0, n, BLOCK):
        distance = (squares[top : top + BLOCK, None] + squares - 2 * Z[top : top + BLOCK] @ Z.T).round(6)
        nearest.append(distance.argsort(axis=1, kind="stable")[:, : sizes[-1] + 1].copy())
        near = np.take_along_axis(distance, nearest[-1], axis=1)
        outside = np.minimum(near[:, 2:], np.median(distance, axis=1, keepdims=True))
        looseness.append((near[:, 1:-1] + 1e-6) * sizes / (outside + 1e-6))
    for close in (CLOSE_BY_DESIGN, CLOSE):
        close *= min(1, len(X) / 100)  # among few genes, different samples come close by chance
        size = np.where(np.vstack(looseness) < close, sizes, 1).max(axis=1)
        sets = [
            sorted(row[:k]) if k > 1 else [j]
            for j, row, k in zip(own, np.vstack(nearest).tolist(), size, strict=True)
        ]
        agreed = np.array([len(one) > 1 and all(sets[member] == one for member in one) for one in sets])
        if agreed.mean() > 0.5:
            break
    return np.where(agreed, [one[0] for one in sets], own)

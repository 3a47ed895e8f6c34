"""Groups of samples: noticing them, and taking out what sets them apart."""

import numpy as np

from arac._support.types import Floats, Indices
from arac.mi.correlation import standardise

SEPARATED = 0.85  # the share of a component's variance between two groups; halving one bell gives 0.64
LEAST_IN_GROUP = 5
MOST_GENES = 1000  # enough to tell how the samples differ


def match_groups(X: Floats, group: Indices, rng: "np.random.Generator", by: Floats) -> Floats:
    """Give each gene the same distribution in every group, and keep the order of `by` within each.

    A gene's values are dealt to the groups at random, and each group's go to its samples in the old order.
    Ties are broken at random, so a value says nothing about the group that its sample is in.
    """
    shuffled, matched = rng.permuted(X, axis=1), np.empty_like(X)
    rows = np.arange(len(X))[:, None]
    for members in (np.flatnonzero(group == label) for label in np.unique(group)):
        order = np.lexsort([rng.random((len(X), len(members))), by[:, members]])
        matched[rows, members[order]] = np.sort(shuffled[:, members], axis=1)
    return matched


def centred(X: Floats, group: Indices) -> Floats:
    """Each value less the mean of its group's samples."""
    Y = X.copy()
    for label in np.unique(group):
        Y[..., group == label] -= X[..., group == label].mean(axis=-1, keepdims=True)
    return Y


def smaller_group(X: Floats) -> int:
    """If the samples fall into two groups along a leading component, the size of the smaller; or else 0."""
    Z, n = standardise(some_genes(X)), X.shape[1]
    for component in components(Z) if n >= 2 * LEAST_IN_GROUP else ():
        stands_out = ((Z @ component) ** 2).sum() > 1.5 * (n**0.5 + len(Z) ** 0.5) ** 2  # what noise reaches
        size = np.arange(1, n)
        between = np.cumsum(np.sort(component))[:-1] ** 2 * n / (size * (n - size))
        smaller = int(min(between.argmax() + 1, n - 1 - between.argmax()))
        if stands_out and between.max() > SEPARATED and smaller >= max(LEAST_IN_GROUP, n / 20):
            return smaller
    return 0


def components(Z: Floats, k: int = 4) -> Floats:
    """About the first k principal components of centred rows, as k × samples, each of length 1."""
    V = np.random.default_rng(0).standard_normal((Z.shape[1], min(k, *Z.shape)))
    for _ in range(8):
        V = np.linalg.qr(Z.T @ (Z @ V)).Q
    return V.T


def some_genes(X: Floats) -> Floats:
    return X[:: -(-len(X) // MOST_GENES)]

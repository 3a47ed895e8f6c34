"""Mutual information without a grid: from nearest neighbours, and from a smooth density."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.messages import warn
from arac._support.types import Floats
from arac.mi.correlation import standardise
from arac.mi.ranks import rank_transform, varies

BLOCK_VALUES = 2**15


def mi_knn(u: ArrayLike, v: ArrayLike, k: int = 3) -> float:
    """MI in bits from each point's distance to its k-th neighbour (Kraskov et al. 2004, first estimator).

    Takes ranks or raw values, and scales each to unit spread. A trace of seeded noise parts equal values.
    An estimate below zero is given as 0.
    """
    both = checks.pair(u, v)
    n = both.shape[1]
    k = checks.whole(k, "k", 1, n - 1)
    Z = standardise(both)
    if not varies(both).all():
        warn("pair_constant")
        return 0.0
    Z = np.array(sorted(Z.tolist()))  # so that the noise does not depend on which gene came first
    Z += 1e-10 * np.random.default_rng(0).standard_normal(Z.shape)
    psi = np.append([np.nan, 0], np.cumsum(1 / np.arange(1, n)))  # digamma, less a constant that cancels
    total = 0.0
    for gaps in _gaps(Z):
        radius = np.partition(np.maximum(*gaps), k, axis=1)[:, k, None]
        total += psi[(gaps < radius).sum(axis=2)].sum()  # a point counts itself, which is the formula's + 1
    return max(0.0, float((psi[k] + psi[n] - total / n) / np.log(2)))


def mi_kernel(u: ArrayLike, v: ArrayLike, width: float | None = None) -> float:
    """MI in bits from Gaussian kernel densities: the mean over samples of log₂ f(u, v) / (f(u)·f(v)).

    Takes ranks or raw values. The ranks are spread out as a standard normal, so no kernel spills over a
    border. `width` is the kernel's standard deviation on that scale; by default n^(−1/6), Silverman's rule.
    """
    from statistics import NormalDist

    U = rank_transform(checks.pair(u, v))
    n = U.shape[1]
    width = n ** (-1 / 6) if width is None else checks.within(width, "width", 0.001, 100)
    total = 0.0
    for gaps in _gaps(np.vectorize(NormalDist().inv_cdf)(U) / width):
        near_u, near_v = np.exp(-0.5 * gaps**2)
        total += np.log2((near_u * near_v).mean(axis=1) / (near_u.mean(axis=1) * near_v.mean(axis=1))).sum()
    return max(0.0, float(total / n))


def _gaps(Z: Floats) -> Iterator[Floats]:
    """Distances along each gene from a block of samples to all samples: 2 × block × n."""
    step = max(1, BLOCK_VALUES // Z.shape[1])
    for start in range(0, Z.shape[1], step):
        yield np.abs(Z[:, start : start + step, None] - Z[:, None, :])

"""A forest's random choices, each a function of a seed that belongs to one tree or one node.

No generator is shared, so a tree comes out the same whichever trees grow beside it: the first 10 trees
of a forest of 300 are the forest of 10.
"""

import numpy as np

from arac._support.checks import whole
from arac._support.splitmix import splitmix64
from arac._support.types import Bits, Floats, Indices, Ints


def spawn(seeds: Bits, count: int, purpose: int = 0) -> Bits:
    """`count` × seeds random 64-bit numbers (SplitMix64). Each `purpose` reads another stretch."""
    steps = np.arange(1, count + 1, dtype=np.uint64) + np.uint64(purpose << 32)
    return splitmix64(seeds, steps[:, None])


def uniform(seeds: Bits, count: int, purpose: int) -> Floats:
    """`count` × seeds numbers in [0, 1)."""
    return (spawn(seeds, count, purpose) >> 11).view(np.int64).astype(np.float64) * 2.0**-53


def checked_seed(seed: int | None, name: str = "random_state") -> int | None:
    return None if seed is None else whole(seed, name, 0, 2**64 - 1)


def tree_seeds(seed: int | None, n_trees: int, name: str = "random_state") -> Bits:
    """One seed for each tree."""
    return np.random.default_rng(checked_seed(seed, name)).integers(2**64, size=n_trees, dtype=np.uint64)


def draw_in_bag(seeds: Bits, n: int, weight: Floats | None = None) -> Ints:
    """Trees × samples: how often each sample comes up in n draws, in proportion to its `weight`."""
    u = uniform(seeds, n, purpose=1)
    if weight is None:
        drawn = (u * n).astype(np.intp)
    else:
        edges = np.cumsum(weight)
        drawn = np.searchsorted(edges / edges[-1], u, side="right")
    drawn += np.arange(len(seeds)) * n
    return np.bincount(drawn.ravel(), minlength=drawn.size).reshape(-1, n).astype(np.int32)


def draw_features(seeds: Bits, p: int, m: int) -> Indices:
    """m × nodes: m different features out of p for each node, in random order (Fisher–Yates)."""
    decks = np.tile(np.arange(p, dtype=np.min_scalar_type(p)), len(seeds))
    top = np.arange(m)[:, None] + np.arange(len(seeds)) * p
    picks = top + (uniform(seeds, m, purpose=2) * (p - np.arange(m))[:, None]).astype(np.intp)
    drawn = np.empty((m, len(seeds)), dtype=np.intp)
    for j in range(m):
        drawn[j] = decks[picks[j]]
        decks[picks[j]] = decks[top[j]]
    return drawn

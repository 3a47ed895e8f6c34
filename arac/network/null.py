"""The null distribution: the MI that unrelated genes show by chance."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.messages import AracError
from arac._support.progress import track
from arac._support.types import Floats, Indices
from arac.mi._fast.estimator import Estimator
from arac.mi._fast.ranks import ranks_among
from arac.mi.ranks import as_ranks, varies

RESAMPLING = ("bootstrap", "subsample")
MAX_DRAWS = 10_000_000
DRAWS = 100_000  # behind a network's threshold: about 100 of them lie beyond α = 0.001
ROUND_DRAWS = 32_000  # behind the threshold of resampled rounds, whose chance edges seldom recur
BOOTSTRAP_BATCHES = 50  # each with its own draw of people, since some draws repeat more than others
MAX_SIDE = 256


def draw_samples(n: int, rng: "np.random.Generator", resample: str = "bootstrap") -> Indices:
    """The samples of one round: n with replacement ("bootstrap"), or 63% of them without ("subsample")."""
    checks.one_of(resample, "resample", RESAMPLING)
    if resample == "bootstrap":
        return rng.integers(0, n, n).astype(np.intp)
    return rng.permutation(n)[: round(n * (1 - 1 / math.e))].astype(np.intp)


def null_mi(
    U: ArrayLike,
    n_perm: int = 1000,
    bins: int | None = None,
    seed: int = 0,
    estimator: str = "bins",
    *,
    resample: str | None = None,
) -> Floats:
    """The MI of `n_perm` pairs of genes from `U` whose samples were shuffled, so that they are unrelated.

    With `resample="bootstrap"` or `"subsample"`, the shuffled genes are then resampled as in one round of
    `bootstrap_counts`. A person drawn twice looks like dependence, so that null lies higher.
    """
    ranks = as_ranks(U)
    checks.one_of(resample, "resample", (None, *RESAMPLING))
    measure = Estimator.choose(estimator, bins, ranks.shape[1])
    patterns = _tie_patterns(ranks)
    return _draw(patterns, patterns, measure, checks.whole(n_perm, "n_perm", 1, MAX_DRAWS), seed, resample)


def network_null(U: Floats, rows: Indices, measure: Estimator, resample: str | None = None) -> Floats:
    """The null behind a network's threshold: shuffled regulators against shuffled genes."""
    draws = ROUND_DRAWS if resample else DRAWS
    genes = _tie_patterns(U)
    if (genes[:, 1:] > genes[:, :-1]).all():
        return _untied_null(U.shape[1], measure, draws, resample)
    return _draw(_tie_patterns(U[rows]), genes, measure, draws, 0, resample)


@lru_cache(maxsize=16)
def _untied_null(n: int, measure: Estimator, draws: int, resample: str | None) -> Floats:
    """Without ties every gene has the same ranks, so one null serves all data with n samples."""
    ranks = (np.arange(n)[None] + 0.5) / n
    return _draw(ranks, ranks, measure, draws, 0, resample)


def _tie_patterns(U: Floats) -> Floats:
    """All that a shuffle keeps of each varying gene: its sorted ranks. The most tied genes come first."""
    patterns = U[varies(U)]
    if not len(patterns):
        raise AracError("nothing_varies")
    patterns.sort(axis=1)
    whole_ranks = (np.rint(row * (2 * len(row))) for row in patterns)
    keys = [(row @ row, row.astype(">u4").tobytes()) for row in whole_ranks]
    return patterns[sorted(range(len(keys)), key=keys.__getitem__)]


def _draw(A: Floats, B: Floats, measure: Estimator, draws: int, seed: int, resample: str | None) -> Floats:
    """Shuffle some rows of A and of B, and measure all their pairs: s² draws for the price of 2s shuffles."""
    rng = np.random.default_rng(checks.seed_sequence(seed))
    batches = BOOTSTRAP_BATCHES if resample == "bootstrap" else 1
    side = min(math.ceil(math.sqrt(draws / batches)), MAX_SIDE)
    batches = math.ceil(draws / side**2)
    side = math.ceil(math.sqrt(draws / batches))
    null = []
    for _ in track(range(batches), batches, "null_mi"):
        evenly = (np.arange(side) + rng.random((2, 1))) / side  # tied and untied genes, in their proportions
        chosen = np.vstack([A[(evenly[0] * len(A)).astype(np.intp)], B[(evenly[1] * len(B)).astype(np.intp)]])
        shuffled = rng.permuted(chosen, axis=1)
        if resample:
            shuffled = ranks_among(shuffled, draw_samples(A.shape[1], rng, resample))
        null.append(measure(shuffled[:side], shuffled[side:]))
    return rng.permutation(np.ravel(null))[:draws]

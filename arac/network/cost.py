"""How long a run will take on this machine, from timing a small slice of it."""

from collections.abc import Iterable
from time import perf_counter

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac.network._study import Study
from arac.network.bootstrap import MAX_ROUNDS, one_round
from arac.network.null import DRAWS, ROUND_DRAWS

SLICE_REGULATORS = 96
SLICE_WORK = 20_000_000  # pairs × samples


def estimate_seconds(
    genes: Iterable[str],
    X: ArrayLike,
    tfs: Iterable[str],
    n_boot: int = 100,
    bins: int | None = None,
    estimator: str = "bins",
) -> float:
    """Roughly how many seconds `consensus` will take here; with `n_boot=0`, one `aracne`.

    It times one round on a slice of the genes and regulators, and scales that by the number of pairs.
    """
    n_boot = checks.whole(n_boot, "n_boot", 0, MAX_ROUNDS)
    start = perf_counter()
    study = Study(genes, X, tfs, bins, estimator, prepare=False)
    preparing = perf_counter() - start

    (n_genes, n), rng = study.U.shape, np.random.default_rng(0)
    rows = rng.permutation(study.pairs.rows)[:SLICE_REGULATORS]
    others = rng.permutation(np.setdiff1d(np.arange(n_genes), rows))[: SLICE_WORK // (n * len(rows))]
    piece = study.U[np.concatenate([rows, others])]
    thr = float(np.quantile(study.measure(piece[:8], rng.permuted(piece[:64], axis=1)), 0.99)) * 2
    timings = []
    for seed in checks.seed_sequence(0).spawn(2):  # the first run also pays for warming up
        start = perf_counter()
        one_round(piece, np.arange(len(rows)), study.measure, thr, 0, "bootstrap", seed)
        timings.append(perf_counter() - start)
    per_round = min(timings) * study.testable.size / (len(rows) * len(piece))

    shuffled = rng.permuted(study.U[rng.integers(0, n_genes, 128)], axis=1)
    start = perf_counter()
    study.measure(shuffled[:64], shuffled[64:])
    nulls = (perf_counter() - start) * (DRAWS + (ROUND_DRAWS if n_boot else 0)) / 64**2
    return preparing + nulls + (n_boot + 1) * per_round

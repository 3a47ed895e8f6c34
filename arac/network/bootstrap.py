"""The bootstrap: infer the network again on resampled people, and count how often each edge returns."""

import math
from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.messages import AracError, warn
from arac._support.progress import track
from arac._support.types import Edge, Floats, Indices, Mask
from arac.mi._fast.estimator import Estimator
from arac.mi._fast.ranks import ranks_among
from arac.network._fast import prune
from arac.network._study import CORRECTIONS, Study
from arac.network.edges import Consensus, EdgeScores
from arac.network.null import RESAMPLING, draw_samples
from arac.network.thresholds import adjusted_p_values, p_values

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from numpy.random import SeedSequence

MAX_ROUNDS = 100_000
MAX_TASKS = 32  # each task sent to an executor carries a copy of the data


def bootstrap_counts(
    genes: Iterable[str],
    X: ArrayLike,
    tfs: Iterable[str],
    n_boot: int = 100,
    bins: int | None = None,
    thr: float | None = None,
    eps: float = 0.0,
    seed: int = 0,
    estimator: str = "bins",
    *,
    alpha: float = 1e-3,
    resample: str = "bootstrap",
    prepare: bool = True,
    groups: ArrayLike | None = None,
    executor: "Executor | None" = None,
) -> dict[Edge, int]:
    """In how many of `n_boot` resampled networks each edge is kept, from the most frequent down.

    `resample` is "bootstrap" (n people with replacement) or "subsample" (63% without). Either raises the
    MI of unrelated genes, so with no `thr` the threshold for `alpha` comes from a null that is resampled
    in the same way. A given `thr` is used as given. Each round has its own seed, so a
    `concurrent.futures` `executor` gives the same counts, and more rounds extend the same run.
    `prepare` and `groups` are those of `consensus`.
    """
    _check(n_boot, thr, eps, seed, alpha, resample)
    study = Study(genes, X, tfs, bins, estimator, prepare, groups)
    thr = study.round_threshold(alpha, resample) if thr is None else thr
    counts = _count(study, n_boot, thr, eps, seed, resample, executor)
    edges = study.pairs.edges(counts > 0, by=counts)
    if not edges:
        warn("empty_rounds", rounds=n_boot, thr=thr, samples=study.U.shape[1])
    return dict(zip(edges, np.sort(counts[counts > 0])[::-1].tolist(), strict=True))


def _count(
    study: Study, n_boot: int, thr: float, eps: float, seed: int, resample: str, executor: "Executor | None"
) -> Indices:
    """For each cell of the regulators × genes matrix, the number of rounds that keep it."""
    seeds = checks.seed_sequence(seed).spawn(n_boot)
    run = partial(one_round, study.U, study.pairs.rows, study.measure, thr, eps, resample)
    rounds = executor.map(run, seeds, chunksize=-(-n_boot // MAX_TASKS)) if executor else map(run, seeds)
    counts = np.zeros(study.testable.shape, np.intp)
    for _ in track(range(n_boot), n_boot, "bootstrap_counts"):
        counts.flat[next(rounds)] += 1
    return counts * study.testable


def one_round(
    U: Floats, rows: Indices, measure: Estimator, thr: float, eps: float, resample: str, seed: "SeedSequence"
) -> Indices:
    """Draw people, rank them afresh, measure every pair, and prune. Gives the cells that are kept."""
    people = draw_samples(U.shape[1], np.random.default_rng(seed), resample)
    ranks = ranks_among(U, people)
    kept, _ = prune(measure(ranks[rows], ranks), rows, thr, eps)
    return np.flatnonzero(kept)


def poisson_cutoff(
    counts: Mapping[Edge, int], n_candidates: int, n_boot: int, p: float = 1e-3
) -> tuple[int, float]:
    """`(cut, lam)`: keep the edges whose count is at least `cut`.

    If edges fell on the candidate pairs at random, a count would be Poisson with mean `lam` = all counts ÷
    `n_candidates`. `cut` is the least k with P(count ≥ k) < `p`. Rounds reuse the same people, so `p` is
    no error rate: the cut asks whether an edge is stable, not whether it is real.
    """
    if not isinstance(counts, Mapping):
        raise AracError("scores_not_named")
    n_candidates = checks.whole(n_candidates, "n_candidates", max(1, len(counts)), 10**12)
    n_boot = checks.whole(n_boot, "n_boot", max(1, int(max(counts.values(), default=1))), MAX_ROUNDS)
    lam = sum(map(float, counts.values())) / n_candidates
    cut = _least_rare_count(lam, checks.probability(p, "p"))
    if cut > n_boot:
        warn("cutoff_beyond_rounds", cut=cut, rounds=n_boot)
    return cut, lam


def consensus(
    genes: Iterable[str],
    X: ArrayLike,
    tfs: Iterable[str],
    n_boot: int = 100,
    bins: int | None = None,
    thr: float | None = None,
    eps: float = 0.0,
    seed: int = 0,
    estimator: str = "bins",
    *,
    alpha: float = 1e-3,
    correction: str | None = "auto",
    p: float = 1e-3,
    resample: str = "bootstrap",
    prepare: bool = True,
    groups: ArrayLike | None = None,
    executor: "Executor | None" = None,
) -> Consensus:
    """The whole method in one call: the edges that are both stable and significant, most frequent first.

    The table first goes through `prepare_table` with the `groups`, unless `prepare` is False.
    Stable: an edge's `bootstrap_counts` reaches the `poisson_cutoff` for `p` (or every round, if the cutoff
    is beyond that). Significant: its MI on the full data is over the threshold for `alpha`, with the
    `correction` of `aracne`. Among more than 500 pairs, "auto" also holds the false discovery rate to 1%.

    The result is a list, which also has each edge's `mi`, `support` and `p_adjusted`.
    """
    _check(n_boot, thr, eps, seed, alpha, resample)
    p = checks.probability(p, "p")
    checks.one_of(correction, "correction", CORRECTIONS)
    study = Study(genes, X, tfs, bins, estimator, prepare, groups)
    full_thr = study.threshold(alpha, correction) if thr is None else thr
    significant = (study.mi > full_thr) & study.testable
    if not significant.any():
        study.explain_no_edge(full_thr)
        return _result(study, significant, np.zeros(significant.shape), full_thr, 0)

    # With a correction, alpha is a rate for the whole network, far too loose for one pair.
    round_alpha = alpha if correction in (None, "auto") else min(alpha, 1e-3)
    round_thr = study.round_threshold(round_alpha, resample) if thr is None else thr
    counts = _count(study, n_boot, round_thr, eps, seed, resample, executor)
    cut = _least_rare_count(float(counts.sum(dtype=np.int64)) / study.n_pairs, p)
    if cut > n_boot:
        warn("consensus_every_round", cut=cut, rounds=n_boot)
        cut = n_boot
    chosen = significant & (counts >= cut)
    if not chosen.any():
        best = int(counts[significant].max())
        warn("empty_unstable", passed=int(significant.sum()), cut=cut, rounds=n_boot, best=best)
    return _result(study, chosen, counts / n_boot, full_thr, cut)


def _result(study: Study, chosen: Mask, support: Floats, thr: float, cut: int) -> Consensus:
    edges = Consensus(study.pairs.edges(chosen, by=support))
    adjusted, passed = np.ones(chosen.shape), (study.mi > thr) & study.testable
    if edges:
        adjusted[passed] = adjusted_p_values(p_values(study.mi[passed], study.null), study.n_pairs)
    tables = (EdgeScores(study.pairs, matrix) for matrix in (study.mi, support, adjusted))
    edges.mi, edges.support, edges.p_adjusted = ({edge: table[edge] for edge in edges} for table in tables)
    edges.thr, edges.cut, edges.steps = thr, cut, study.steps
    edges.n_pairs, edges.n_samples = study.n_pairs, study.U.shape[1]
    return edges


def _check(n_boot: int, thr: float | None, eps: float, seed: int, alpha: float, resample: str) -> None:
    checks.whole(n_boot, "n_boot", 1, MAX_ROUNDS)
    checks.within(0 if thr is None else thr, "thr", 0)
    checks.within(eps, "eps", 0, 1)
    checks.seed_sequence(seed)
    checks.probability(alpha, "alpha")
    checks.one_of(resample, "resample", RESAMPLING)


def _least_rare_count(lam: float, p: float) -> int:
    """The least k with P(Poisson(lam) ≥ k) < p. The tail is summed from its far end, to lose no digits."""
    if lam == 0:
        return 1
    k, tail = math.ceil(lam + 40 * math.sqrt(lam) + 200), 0.0
    while k > 0 and (tail := tail + math.exp(k * math.log(lam) - lam - math.lgamma(k + 1))) < p:
        k -= 1
    return k + 1

"""The input of a network, checked and prepared once: names, ranks, regulators and the estimator."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.labels import aligned
from arac._support.messages import AracError, AracWarning, warn
from arac._support.names import named_matrix, some
from arac._support.types import Floats
from arac.mi._fast.estimator import Estimator
from arac.mi.ranks import as_ranks, rank_transform, varies
from arac.network.edges import Pairs
from arac.network.null import network_null
from arac.network.thresholds import bonferroni_threshold, fdr_threshold, threshold
from arac.prepare import prepare_table

MIN_SAMPLES = 8
FEW_SAMPLES = 20
CORRECTIONS = (None, "auto", "bonferroni", "fdr")
MANY_PAIRS = 500  # beyond these, α = 0.001 alone passes pairs by chance
AUTO_FDR = 0.01


class Table:
    """Values `X` in the order of `pairs.genes`. Building one refuses bad input, and reports what it mends."""

    def __init__(
        self, genes: Iterable[str], X: ArrayLike, tfs: Iterable[str], prepare: bool, groups: ArrayLike | None
    ) -> None:
        names, matrix = named_matrix(genes, X)
        checks.at_most(matrix.shape[1], checks.MAX_SAMPLES, "too_many_samples")
        _enough_samples(matrix)
        self.pairs = Pairs(names, tfs)
        self.steps: list[AracWarning] = []
        if prepare:
            prepared = prepare_table(names, matrix, groups=aligned(groups, "groups", X, "columns"))
            matrix, self.steps = prepared.X if prepared.steps else matrix, prepared.steps
            _enough_samples(matrix)
        elif groups is not None:
            raise AracError("groups_without_preparing")
        self.X = matrix[self.pairs.gene_order]
        if matrix.shape[1] < FEW_SAMPLES:
            warn("network_few_samples", samples=matrix.shape[1])

    def find_testable(self, values: Floats) -> None:
        """The candidate pairs whose genes both vary."""
        self.varying = varies(values)
        self.testable = self.pairs.once & self.varying & self.varying[self.pairs.rows, None]
        self.n_pairs = int(np.count_nonzero(self.testable))
        if not self.n_pairs:
            raise AracError("no_pair_to_test")
        if constant := [self.pairs.genes[row] for row in np.flatnonzero(~self.varying)]:
            warn("network_constant_genes", count=len(constant), names=some(constant))


def _enough_samples(X: Floats) -> None:
    if X.shape[1] < MIN_SAMPLES:
        raise AracError("network_too_few_samples", samples=X.shape[1], least=MIN_SAMPLES)


class Study(Table):
    """A table as ranks `U`, with its MI and its null."""

    def __init__(
        self,
        genes: Iterable[str],
        X: ArrayLike,
        tfs: Iterable[str],
        bins: int | None,
        estimator: str,
        prepare: bool,
        groups: ArrayLike | None = None,
        ranked: bool = False,
    ) -> None:
        Estimator.choose(estimator, bins, MIN_SAMPLES)  # refused before the table is worked on
        super().__init__(genes, X, tfs, prepare, groups)
        self.U = as_ranks(self.X) if ranked else rank_transform(self.X)
        del self.X
        self.measure = Estimator.choose(estimator, bins, self.U.shape[1])
        self.find_testable(self.U)

    @cached_property
    def mi(self) -> Floats:
        return self.measure(self.U[self.pairs.rows], self.U)

    @cached_property
    def null(self) -> Floats:
        return network_null(self.U, self.pairs.rows, self.measure)

    def threshold(self, alpha: float, correction: str | None) -> float:
        if correction == "bonferroni":
            return bonferroni_threshold(self.null, self.n_pairs, alpha)
        if correction == "fdr":
            return fdr_threshold(self.null, self.mi[self.testable], alpha)
        if correction == "auto" and self.n_pairs > MANY_PAIRS:
            return max(threshold(self.null, alpha), self.threshold(AUTO_FDR, "fdr"))
        return threshold(self.null, alpha)

    def round_threshold(self, alpha: float, resample: str) -> float:
        return threshold(network_null(self.U, self.pairs.rows, self.measure, resample), alpha)

    def explain_no_edge(self, thr: float) -> None:
        ceiling = self.mi[np.arange(len(self.mi)), self.pairs.rows].max()  # a gene's MI with itself
        code = "empty_out_of_reach" if thr >= ceiling else "empty_below_threshold"
        warn(code, thr=thr, best=float(self.mi[self.testable].max()), samples=self.U.shape[1])

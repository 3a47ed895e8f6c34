"""Making a user's matrix fit for a network. Every change is reported."""

from collections import Counter, defaultdict
from itertools import compress

import numpy as np

from arac._support.messages import AracError, warn
from arac._support.missing import fill_gaps
from arac._support.names import some
from arac._support.types import Floats, Mask
from arac.io._table import Expression
from arac.io._table.cells import NO_NAME
from arac.io._table.choices import number_repeats
from arac.io._table.dates import undo_dates
from arac.io._table.headings import NOT_A_GENE

MAX_MISSING_IN_SAMPLE, MAX_MISSING_IN_GENE = 0.5, 0.2


def mend_matrix(genes: list[str], X: Floats, samples: list[str], file: str) -> Expression:
    """A matrix with no missing value, no constant gene and no name twice."""
    if repeated := [name for name, count in Counter(samples).items() if count > 1]:
        warn("samples_repeated", names=some(repeated))
    genes, samples = undo_dates(genes), number_repeats(samples)
    keep = np.ones(len(genes), bool)

    def drop(unfit: Mask, code: str) -> None:
        if (lost := unfit & keep).any():
            warn(code, count=int(lost.sum()), names=some(gene or '""' for gene in compress(genes, lost)))
            keep[lost] = False

    drop(np.fromiter((gene in NO_NAME for gene in genes), bool), "rows_unnamed")
    drop(np.fromiter(map(NOT_A_GENE.fullmatch, genes), bool), "rows_summary")
    missing = np.isnan(X)
    if missing.any():
        measured = keep & ~missing.all(axis=1)
        sparse = missing[measured].sum(axis=0) > MAX_MISSING_IN_SAMPLE * measured.sum()
        if sparse.any() and not sparse.all():
            warn("samples_missing", count=int(sparse.sum()), names=some(compress(samples, sparse)))
            X, missing, samples = X[:, ~sparse], missing[:, ~sparse], list(compress(samples, ~sparse))
        drop(missing.mean(axis=1) > MAX_MISSING_IN_GENE, "genes_missing")
    if len(samples) > 1:
        drop(np.fmin.reduce(X, axis=1) == np.fmax.reduce(X, axis=1), "genes_constant")
    drop(_weaker_repeats(genes, X, keep), "genes_repeated")
    if not keep.any():
        raise AracError("nothing_left", file=file)
    if not keep.all():
        genes, X, missing = list(compress(genes, keep)), X[keep], missing[keep]
    if len(gappy := np.flatnonzero(missing.any(axis=1))):
        names = [genes[i] for i in gappy]
        X[gappy] = fill_gaps(X[gappy], map(str.encode, names))
        warn("values_filled", count=int(missing.sum()), genes=len(names), names=some(names))
    return genes, X, samples


def _weaker_repeats(genes: list[str], X: Floats, keep: Mask) -> Mask:
    """Of the rows that share a name, all but the one with the highest mean."""
    weaker = np.zeros(len(genes), bool)
    if len(set(genes)) == len(genes):
        return weaker
    rows = defaultdict(list)
    for i in np.flatnonzero(keep).tolist():
        rows[genes[i]].append(i)
    for group in rows.values():
        if len(group) > 1:
            weaker[group] = True
            weaker[max(group, key=lambda i: (np.nanmean(X[i]), X[i].tobytes()))] = False
    return weaker

"""Location-and-scale correction: give every batch the same level and spread, gene by gene."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arac._support.labels import aligned, labelled_like
from arac._support.messages import AracError, warn
from arac._support.samples import categories, complete
from arac._support.types import Floats
from arac.batch.model import HARMLESS_INFLATION, Model

TIED_SHARE, TIED_SAMPLES = 0.1, 5  # a gene is tied when one value fills this many of its samples


def correct(X: ArrayLike, batch: ArrayLike, condition: ArrayLike | None = None, scale: bool = True) -> Floats:
    """A copy of X (genes × samples, on a log scale) without its batch effects.

    `batch` and `condition` hold one label for each sample. Each gene is fitted by least squares as
    batch level + condition effect + residual, and every batch is moved to the average level. With
    `scale`, each batch's residuals are also stretched to the pooled standard deviation.

    Give `condition` whenever the batches differ in their mix of conditions, or its effect is removed
    along with theirs. The more they differ, the less certain that effect is, and the residuals are widened
    to match. If the two cannot be told apart, the call is refused.

    A gene with many equal values (low counts, a floor) is corrected by rank. Moved batch by batch, the equal
    values would spell out the batch, and any two such genes would look related.
    """
    batch = aligned(batch, "batch", X, "columns")
    condition = aligned(aligned(condition, "condition", batch), "condition", X, "columns")
    table, X = X, complete(X, "X", 2)
    n = X.shape[1]
    names, B = _indicators(batch, "batch", n)
    if B.sum(axis=0).min() < 2:
        raise AracError("batch_of_one", name=names[B.sum(axis=0).argmin()])
    C = np.ones((n, 1)) if condition is None else _indicators(condition, "condition", n)[1]
    model = Model(B, C)
    if scale and not model.enough.all():
        warn("batch_too_small_to_scale", names=", ".join(map(str, names[~model.enough])))
    if model.inflation > HARMLESS_INFLATION:
        warn("batch_partly_confounded", worth=round(n / model.inflation), n=n, times=model.inflation**0.5)

    signal, residual = model.split(X, scale)
    corrected = signal + residual
    for gene, values in enumerate(X):
        _, tie, size = np.unique(values, return_inverse=True, return_counts=True)
        if len(size) > 1 and size.max() >= max(TIED_SHARE * n, TIED_SAMPLES):
            # The gene keeps its ties: each takes the mean of the corrected values at its ranks.
            levels = np.bincount(np.sort(tie), np.sort(corrected[gene])) / size
            if size[0] >= TIED_SAMPLES or values.min() == 0:  # a floor stays where it is
                levels = np.append(values.min(), np.maximum(levels[1:], values.min()))
            corrected[gene, model.order(values)] = np.repeat(levels, size)
        elif values.min() == 0 and np.count_nonzero(B[tie == 0].any(axis=0)) > 1:
            corrected[gene, tie == 0] = 0
    return labelled_like(table, corrected)


def confounding(batch: ArrayLike, condition: ArrayLike) -> float:
    """How far the batch gives the condition away, from 0 to 1.

    It is the largest share of any contrast between conditions that batch levels can explain (the first
    squared canonical correlation): 0 if every batch has the same mix, 1 if `correct` must refuse.
    """
    _, B = _indicators(batch, "batch", np.size(batch))
    _, C = _indicators(aligned(condition, "condition", batch), "condition", len(B))
    joint = B.T @ C / len(B)
    independent = np.outer(B.mean(axis=0), C.mean(axis=0))
    return round(float(np.linalg.norm((joint - independent) / np.sqrt(independent), 2)) ** 2, 12)


def _indicators(labels: ArrayLike, name: str, n: int) -> tuple[NDArray[np.generic], Floats]:
    """The different labels, and samples × labels with a 1 where the sample has the label."""
    names, code = categories(labels, name, n)
    return names, (code[:, None] == np.arange(len(names))).astype(np.float64)

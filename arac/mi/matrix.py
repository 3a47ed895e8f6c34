"""Mutual information of all pairs: `mi_bins` or `mi_adaptive`, for many genes at once."""

from collections.abc import Iterable

from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.types import Floats
from arac.mi._fast.estimator import Estimator
from arac.mi.ranks import as_ranks


def mi_matrix(U: ArrayLike, rows: Iterable[int], bins: int | None = None, estimator: str = "bins") -> Floats:
    """MI in bits of the genes numbered `rows` with every gene: a matrix of len(rows) × genes.

    `U` holds ranks, genes × samples. `estimator` is "bins" or "adaptive" (which needs no `bins`).
    Whatever is passed is ranked first, so bins always hold equal counts, as far as ties allow.
    """
    ranks = as_ranks(U)
    measure = Estimator.choose(estimator, bins, ranks.shape[1])
    return measure(ranks[checks.row_numbers(rows, len(ranks))], ranks)

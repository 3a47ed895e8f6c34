"""Permutation importance: how much worse does the forest do once a feature is shuffled?"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from arac._support.checks import whole
from arac._support.labels import aligned
from arac._support.progress import track
from arac._support.types import Floats
from arac._trees.seeds import checked_seed
from arac.forest.base import Forest


class Importances(NamedTuple):
    """The fall in score for each feature: its mean, its standard deviation, and features × repeats."""

    importances_mean: Floats
    importances_std: Floats
    importances: Floats


def permutation_importance(
    forest: Forest,
    X: ArrayLike,
    y: ArrayLike,
    *,
    n_repeats: int = 5,
    random_state: int | None = None,
    n_jobs: int | None = None,
) -> Importances:
    """Shuffle each column of X in turn, `n_repeats` times, and record how far `forest.score` falls.

    Use samples that the forest was not fitted on. Features that carry the same information stand in
    for each other, so each of them can look unimportant. `n_jobs` is accepted and unused.
    """
    table, y = forest._checked(X), aligned(y, "y", X)
    n, p = table.shape
    rng = np.random.default_rng(checked_seed(random_state))
    shuffles = [rng.permutation(n) for _ in range(whole(n_repeats, "n_repeats", 1, 1000))]
    baseline, falls = forest.score(table, y), np.empty((p, len(shuffles)))
    shuffled = table.copy()
    for j in track(range(p), p, "permutation_importance"):
        for repeat, shuffle in enumerate(shuffles):
            shuffled[:, j] = table[shuffle, j]
            falls[j, repeat] = baseline - forest.score(shuffled, y)
        shuffled[:, j] = table[:, j]
    return Importances(falls.mean(axis=1), falls.std(axis=1), falls)

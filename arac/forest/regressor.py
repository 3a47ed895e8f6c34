"""A forest that predicts a number."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arac._support.samples import complete, same_length
from arac._support.types import Floats
from arac._trees.level import Criterion
from arac._trees.variance import Variance
from arac.forest.base import Forest


@dataclass(eq=False, kw_only=True)
class RandomForestRegressor(Forest):
    """A random forest that splits by variance and averages its trees' leaf means.

    It takes the options of `Forest`. As in scikit-learn, a node tries every feature unless
    `max_features` says otherwise. With `oob_score=True`, `oob_score_` is the out-of-bag R² and
    `oob_prediction_` holds the out-of-bag predictions.
    """

    max_features: str | float | None = 1.0
    _estimator_type = "regressor"

    def _prepare(self, y: ArrayLike, n: int, n_trees: int) -> tuple[NDArray[Any], Criterion, None]:
        y = complete(y, "y", 1).copy()
        same_length("y", len(y), n)
        return y, Variance(y[None, None], np.zeros(n_trees, dtype=np.intp)), None

    def _score(self, y: ArrayLike, predicted: Floats) -> float:
        y = complete(y, "y", 1)
        same_length("y", len(y), len(predicted))
        if np.ptp(y) == 0:  # nothing to explain: 1 if the predictions are right, else 0
            return float(np.allclose(y, predicted, rtol=1e-12, atol=0))
        return float(1 - np.mean((y - predicted) ** 2) / y.var())

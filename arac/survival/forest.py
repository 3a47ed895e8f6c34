"""The random survival forest (Ishwaran et al. 2008)."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arac._support.messages import AracError
from arac._support.samples import same_length
from arac._support.types import Floats
from arac._trees.estimator import NotFittedError
from arac._trees.leaf_curves import average_curves
from arac._trees.level import Criterion
from arac._trees.logrank import LogRankSplit
from arac.forest.base import Forest
from arac.survival.concordance import concordance_index_censored
from arac.survival.curves import StepFunction
from arac.survival.outcome import Surv, unpack


@dataclass(eq=False, kw_only=True)
class RandomSurvivalForest(Forest):
    """A random forest that splits by the log-rank statistic and averages its leaves' curves.

    It takes the options of `Forest`, and `y` comes from `Surv.from_arrays(event, time)`. `predict` gives
    a risk score, higher for an earlier event: the cumulative hazard summed over the training data's
    event times. After `fit`, `unique_times_` holds the times of the curves. With `oob_score=True`,
    `oob_score_` is the out-of-bag C-index and `oob_prediction_` holds the out-of-bag risk scores.
    """

    min_samples_split: float = 6
    min_samples_leaf: float = 3

    def predict_survival_function(self, X: ArrayLike, return_array: bool = False) -> Any:
        """For each row of X, the average Kaplan–Meier curve of its leaves.

        A list of `StepFunction`, or with `return_array` samples × `unique_times_`.
        """
        curves = np.clip(1 - self._curves(X, survival=True), 0, 1)
        return curves if return_array else [StepFunction(self.unique_times_, y, 1.0) for y in curves]

    def predict_cumulative_hazard_function(self, X: ArrayLike, return_array: bool = False) -> Any:
        """For each row of X, the average Nelson–Aalen curve of its leaves, in the same two forms."""
        curves = self._curves(X, survival=False)
        return curves if return_array else [StepFunction(self.unique_times_, y, 0.0) for y in curves]

    @property
    def feature_importances_(self) -> Floats:
        """Not defined, since a log-rank split lowers no impurity. Use `permutation_importance`."""
        raise NotFittedError("survival_importances")

    def _curves(self, X: ArrayLike, survival: bool) -> Floats:
        return average_curves(self._trees, self._rule, self._X, self._checked(X), survival)

    def _prepare(self, y: ArrayLike, n: int, n_trees: int) -> tuple[NDArray[Any], Criterion, None]:
        event, time = unpack(y)
        same_length("y", len(time), n)
        if not event.any():
            raise AracError("survival_no_events")
        self.unique_times_, slot = np.unique(time, return_inverse=True)
        self._rule = LogRankSplit(event, slot)
        return Surv.from_arrays(event, time), self._rule, None

    def _score_left_out(self, total: Floats, count: Floats) -> float:
        try:
            return super()._score_left_out(total, count)
        except AracError:  # among the few patients left out so far, no pair can be compared
            return np.nan

    def _score(self, y: ArrayLike, predicted: Floats) -> float:
        event, time = unpack(y)
        same_length("y", len(time), len(predicted))
        return concordance_index_censored(event, time, predicted).cindex

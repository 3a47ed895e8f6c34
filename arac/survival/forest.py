"""The random survival forest (Ishwaran et al. 2008)."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arac._support.messages import AracError
from arac._support.samples import same_length
from arac._support.types import Floats
from arac.forest.ensemble import Forest, NotFittedError
from arac.forest.level import Criterion, Level, group_order
from arac.survival.concordance import concordance_index_censored
from arac.survival.criterion import LogRankSplit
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
        """Add up the steps of each sample's leaves: rises of the hazard, or falls of survival."""
        table, rule = self._checked(X), self._rule
        steps = np.zeros((len(table), len(self.unique_times_)))
        first = 0
        for both in self._leaves(np.vstack([self._X[rule.sequence], table])):
            homes, leaves = both[:, : len(self._X)], both[:, len(self._X) :]
            in_bag = self.in_bag_[first : first + len(both), rule.sequence]
            first += len(both)

            # The training patients of each leaf, in order of time.
            tree, place = np.nonzero(in_bag)
            names, leaf, size = np.unique(homes[tree, place], return_inverse=True, return_counts=True)
            order = group_order(leaf, len(names))
            weight = in_bag[tree, place][order].astype(np.float64)
            level = Level(self._nodes.tree[names], size, rule.sequence[place[order]], weight)
            d, n = rule.risk_sets(level)
            step = d / n
            if survival:  # S falls by S(just before) · d / n. Once d = n, the leaf has no more events.
                log_factor = np.log1p(-step, where=step < 1, out=np.zeros_like(step))
                step *= np.exp(level.running(log_factor) - log_factor)

            # Hand each leaf's steps to the samples that reached it.
            events = np.flatnonzero(d)
            count = level.total((d > 0).astype(np.intp)).astype(np.intp)
            offset, step, slot = np.cumsum(count) - count, step[events], rule.slot[level.sample[events]]
            for reached in np.searchsorted(names, leaves):
                many = count[reached]
                row = np.repeat(np.arange(len(table)), many)
                which = np.arange(len(row)) + (offset[reached] - np.cumsum(many) + many)[row]
                steps.reshape(-1)[row * steps.shape[1] + slot[which]] += step[which]
        steps /= len(self._roots)
        return steps.cumsum(axis=1, out=steps)

    def _learn(self, y: ArrayLike, n: int, n_trees: int) -> tuple[NDArray[Any], Criterion, None]:
        event, time = unpack(y)
        same_length("y", len(time), n)
        if not event.any():
            raise AracError("survival_no_events")
        self.unique_times_, slot = np.unique(time, return_inverse=True)
        self._rule = LogRankSplit(event, slot)
        return Surv.from_arrays(event, time), self._rule, None

    def _oob_grade(self, total: Floats, count: Floats) -> float:
        try:
            return super()._oob_grade(total, count)
        except AracError:  # among the few patients left out so far, no pair can be compared
            return np.nan

    def _answer(self, values: Floats) -> Floats:
        return values[..., 0]

    def _grade(self, y: ArrayLike, predicted: Floats) -> float:
        event, time = unpack(y)
        same_length("y", len(time), len(predicted))
        return concordance_index_censored(event, time, predicted).cindex

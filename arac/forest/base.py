"""The random forest (Breiman 2001): options, growing, averaging, and the out-of-bag estimate."""

import copy
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arac._support.checks import at_most, whole
from arac._support.labels import aligned, labels_of
from arac._support.messages import AracError, warn
from arac._support.samples import complete
from arac._support.types import Floats, Indices, Ints
from arac._trees.checks import MAX_DRAWS, MAX_SAMPLES, MAX_TREES, count_features, count_samples, same_features
from arac._trees.ensemble import Ensemble
from arac._trees.estimator import Estimator, NotFittedError
from arac._trees.grow import grow
from arac._trees.level import Criterion
from arac._trees.seeds import tree_seeds
from arac._trees.split import Features, Rules
from arac.forest.fitted_tree import Tree


@dataclass(eq=False)
class Forest(Estimator, ABC):
    """Many trees, each grown on a bootstrap sample and trying a few random features at each node.

    X is samples × features, as in scikit-learn: pass `X.T` for an expression matrix.

    - `n_estimators`: the number of trees.
    - `max_features`: features tried at each node: "sqrt", "log2", a count, a share, or None for all.
    - `max_depth`, `min_samples_split`, `min_samples_leaf`: when a tree stops. A sample that was drawn
      twice counts once. The last two may be a share of the samples.
    - `bootstrap`: False gives every tree every sample once.
    - `oob_score`: set `oob_score_` while fitting.
    - `random_state`: the same number gives the same forest, on any machine.
    - `n_jobs`: accepted and unused; the work runs on one thread.

    After `fit`, `n_features_in_` is the number of columns of X.
    """

    n_estimators: int = 100
    _: KW_ONLY
    max_features: str | float | None = "sqrt"
    max_depth: int | None = None
    min_samples_split: float = 2
    min_samples_leaf: float = 1
    bootstrap: bool = True
    oob_score: bool = False
    random_state: int | None = None
    n_jobs: int | None = None

    @abstractmethod
    def _prepare(self, y: ArrayLike, n: int, n_trees: int) -> tuple[NDArray[Any], Criterion, Floats | None]:
        """Check y. Return it with the split rule, and with the samples' chances of being drawn."""

    @abstractmethod
    def _score(self, y: ArrayLike, predicted: NDArray[Any]) -> float:
        """The score of some predictions."""

    def _predictions(self, values: Floats) -> NDArray[Any]:
        """Predictions from (averaged) leaf values, whose last axis is the outputs."""
        return values[..., 0]

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Grow the trees on X (samples × features) and y (one outcome a sample)."""
        new = copy.copy(self)  # a fit that fails leaves the forest as it was
        for name in [name for name in vars(new) if name.endswith("_")]:
            delattr(new, name)
        new._fit(X, aligned(y, "y", X))
        self.__dict__ = new.__dict__
        return self

    def _fit(self, X: ArrayLike, y: ArrayLike) -> None:
        self._names, self._X = labels_of(X, "columns"), complete(X, "X", 2).copy()
        n, self.n_features_in_ = self._X.shape
        at_most(n, MAX_SAMPLES, "too_many_samples")
        seeds = tree_seeds(self.random_state, whole(self.n_estimators, "n_estimators", 1, MAX_TREES))
        at_most(len(seeds) * n, MAX_DRAWS, "forest_too_large")
        self._y, criterion, weight = self._prepare(y, n, len(seeds))
        if not self.bootstrap and (self.oob_score or weight is not None):
            raise AracError("forest_needs_bootstrap", name="oob_score" if self.oob_score else "class_weight")

        rules = Rules(
            count_features(self.max_features, self.n_features_in_),
            None if self.max_depth is None else whole(self.max_depth, "max_depth", 1, MAX_SAMPLES),
            count_samples(self.min_samples_split, "min_samples_split", 2, n),
            count_samples(self.min_samples_leaf, "min_samples_leaf", 1, n),
            self.bootstrap,
            weight,
        )
        blocks = list(grow(Features(self._X), criterion, seeds, rules, type(self).__name__))
        self._trees = Ensemble.join(blocks)
        if self.oob_score:
            self._set_oob()

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            learnt = name in ("_X", "_trees") or (name.endswith("_") and not name.startswith("_"))
            if learnt and "_trees" not in vars(self):
                raise NotFittedError("forest_not_fitted")
            if name in ("oob_score_", "oob_prediction_", "oob_decision_function_") and not self.oob_score:
                raise NotFittedError("forest_no_oob", name=name)
            return object.__getattribute__(self, name)

    @property
    def estimators_(self) -> list[Tree]:
        """The trees, to read or to ask one at a time."""
        return [self._one_tree(t) for t in range(len(self.in_bag_))]

    @property
    def in_bag_(self) -> Ints:
        """Trees × samples: how often each tree drew each sample."""
        return self._trees.in_bag

    @property
    def estimators_samples_(self) -> list[Indices]:
        """The rows of X that each tree drew, with repeats."""
        return [np.repeat(np.arange(len(counts)), counts) for counts in self.in_bag_]

    def _one_tree(self, t: int) -> Tree:
        forest = copy.copy(self)
        forest._trees = self._trees.part(t, 1)
        return Tree(forest, forest._trees, self._names)

    def _checked(self, X: ArrayLike) -> Floats:
        return same_features(X, self.n_features_in_, self._names)

    def _average(self, X: ArrayLike) -> Floats:
        return self._trees.average(self._checked(X))

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The forest's answer for each row of X: a class, a number, or a risk score."""
        return self._predictions(self._average(X))

    def predict_each(self, X: ArrayLike) -> NDArray[Any]:
        """Trees × samples: what each tree alone would answer."""
        table, value = self._checked(X), self._trees.nodes.value
        blocks = self._trees.blocks(len(table))
        return np.concatenate([self._predictions(value[block.leaves(table)]) for block in blocks])

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """Accuracy for a classifier, R² for a regressor, the C-index for a survival forest."""
        return self._score(aligned(y, "y", X), self.predict(X))

    def _oob_sums(self) -> Iterator[tuple[Floats, Floats]]:
        if not self.bootstrap:
            raise AracError("forest_needs_bootstrap", name="oob_curve")
        return self._trees.oob_sums(self._X)

    def _score_left_out(self, total: Floats, count: Floats) -> float:
        seen = count > 0
        if not seen.any():
            return math.nan
        return self._score(self._y[seen], self._predictions(total[seen] / count[seen, None]))

    def _set_oob(self) -> None:
        *_, (total, count) = self._oob_sums()
        if not count.all():
            warn("forest_few_oob", missing=int((count == 0).sum()), n=len(count))
        self.oob_score_ = self._score_left_out(total, count)
        self._keep_oob(total / np.where(count > 0, count, np.nan)[:, None])

    def _keep_oob(self, values: Floats) -> None:
        self.oob_prediction_ = values[:, 0]

    def oob_curve(self, n_trees: Iterable[int] | None = None) -> Floats:
        """The out-of-bag score of the first 1, 2, 3, ... trees, or of each number of trees in `n_trees`.

        Each sample is judged only by trees that never drew it. Samples with no such tree yet are skipped.
        """
        most = len(self.in_bag_)
        sizes = range(1, most + 1) if n_trees is None else [whole(k, "n_trees", 1, most) for k in n_trees]
        scores = {k: self._score_left_out(*sums) for k, sums in enumerate(self._oob_sums(), 1) if k in sizes}
        return np.array([scores[k] for k in sizes])

    @property
    def feature_importances_(self) -> Floats:
        """Each feature's share of the impurity that a tree's splits remove, averaged over the trees.

        It is measured on the training data and favours features with many different values.
        `permutation_importance` on new data has neither fault.
        """
        nodes = self._trees.nodes
        parent, gain = nodes.gains()
        tree = nodes.tree[parent]
        share = np.divide(gain, np.bincount(tree, gain)[tree], out=np.zeros_like(gain), where=gain > 0)
        total = np.bincount(nodes.feature[parent], share, self.n_features_in_).astype(np.float64)
        return total / (total.sum() or 1)

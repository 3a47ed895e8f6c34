"""What the three forests share: options, growing, averaging, and the out-of-bag estimate."""

import copy
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, fields
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arac._support.checks import at_most, one_of, whole
from arac._support.labels import aligned, by_position, labels_of
from arac._support.messages import AracError, warn
from arac._support.samples import complete
from arac._support.types import Floats, Indices
from arac.forest.chance import tree_seeds
from arac.forest.grow import grow
from arac.forest.level import Criterion
from arac.forest.nodes import Nodes
from arac.forest.split import Features, Rules
from arac.forest.tree import Tree

MAX_SAMPLES = 1_000_000  # up to here, sort keys and exact sums fit in 64 bits
MAX_TREES = 100_000
MAX_DRAWS = 20_000_000  # trees × samples; fully grown trees take about 80 bytes for each
WALKERS = 2**14  # trees × samples sent down in one go


def count_features(max_features: str | float | None, p: int) -> int:
    """How many of p features a node tries."""
    if max_features is None:
        return p
    if max_features in ("sqrt", "log2"):
        return max(1, math.isqrt(p) if max_features == "sqrt" else p.bit_length() - 1)
    if isinstance(max_features, Integral):
        if 1 <= int(max_features) <= p:
            return int(max_features)
    elif isinstance(max_features, Real) and 0 < float(max_features) <= 1:
        return max(1, int(float(max_features) * p))
    raise AracError("forest_max_features", value=repr(max_features), p=p)


@dataclass(eq=False)
class Forest(ABC):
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

    After `fit`: `estimators_` (a list of `Tree`), `in_bag_` (trees × samples: how often each tree drew
    each sample) and `n_features_in_`.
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
    _estimator_type: ClassVar[str | None] = None

    @abstractmethod
    def _learn(self, y: ArrayLike, n: int, n_trees: int) -> tuple[NDArray[Any], Criterion, Floats | None]:
        """Check y. Return it with the split rule, and with the samples' chances of being drawn."""

    @abstractmethod
    def _answer(self, values: Floats) -> NDArray[Any]:
        """Predictions from (averaged) leaf values, whose last axis is the outputs."""

    @abstractmethod
    def _grade(self, y: ArrayLike, predicted: NDArray[Any]) -> float:
        """The score of some predictions."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Grow the trees on X (samples × features) and y (one outcome a sample)."""
        new = copy.copy(self)  # a fit that fails leaves the forest as it was
        for name in [name for name in vars(new) if name.endswith("_")]:
            delattr(new, name)
        new._fit(X, aligned(y, "y", X))
        self.__dict__ = new.__dict__
        return self

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The options by name, as scikit-learn's `clone` and `GridSearchCV` ask for them."""
        return {option.name: getattr(self, option.name) for option in fields(self)}

    def set_params(self, **options: Any) -> Self:
        """Change some options for the next `fit`."""
        for name in options:
            one_of(name, "option", self.get_params())
        vars(self).update(options)
        return self

    def __sklearn_tags__(self) -> Any:
        """What kind of model this is. Only scikit-learn asks, so only then is it imported."""
        from sklearn import utils  # type: ignore[import-untyped]

        return utils.Tags(
            self._estimator_type,
            utils.TargetTags(required=True),
            classifier_tags=utils.ClassifierTags() if self._estimator_type == "classifier" else None,
            regressor_tags=utils.RegressorTags() if self._estimator_type == "regressor" else None,
        )

    def _fit(self, X: ArrayLike, y: ArrayLike) -> None:
        self._names, self._X = labels_of(X, "columns"), complete(X, "X", 2).copy()
        n, self.n_features_in_ = self._X.shape
        at_most(n, MAX_SAMPLES, "too_many_samples")
        seeds = tree_seeds(self.random_state, whole(self.n_estimators, "n_estimators", 1, MAX_TREES))
        at_most(len(seeds) * n, MAX_DRAWS, "forest_too_large")
        self._y, criterion, weight = self._learn(y, n, len(seeds))
        if not self.bootstrap and (self.oob_score or weight is not None):
            raise AracError("forest_needs_bootstrap", name="oob_score" if self.oob_score else "class_weight")

        def samples(value: float, name: str, least: int) -> int:
            is_share = isinstance(value, float) and 0 < value < 1
            return max(least, math.ceil(value * n)) if is_share else whole(value, name, least, MAX_SAMPLES)

        rules = Rules(
            count_features(self.max_features, self.n_features_in_),
            None if self.max_depth is None else whole(self.max_depth, "max_depth", 1, MAX_SAMPLES),
            samples(self.min_samples_split, "min_samples_split", 2),
            samples(self.min_samples_leaf, "min_samples_leaf", 1),
            self.bootstrap,
            weight,
        )
        blocks = list(grow(Features(self._X), criterion, seeds, rules, type(self).__name__))
        self._nodes = Nodes.join([nodes for nodes, _ in blocks])
        self._roots = self._nodes.roots()
        self.in_bag_ = np.concatenate([in_bag for _, in_bag in blocks])
        if self.oob_score:
            self._set_oob()

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            learnt = name in ("_X", "_nodes", "_roots") or (name.endswith("_") and not name.startswith("_"))
            if learnt and "_nodes" not in vars(self):
                raise NotFittedError("forest_not_fitted")
            if name in ("oob_score_", "oob_prediction_", "oob_decision_function_") and not self.oob_score:
                raise NotFittedError("forest_no_oob", name=name)
            return object.__getattribute__(self, name)

    @property
    def estimators_(self) -> list[Tree]:
        """The trees, to read or to ask one at a time."""
        return [
            Tree(self._alone(t), self._nodes, int(root), self._names) for t, root in enumerate(self._roots)
        ]

    @property
    def estimators_samples_(self) -> list[Indices]:
        """The rows of X that each tree drew, with repeats."""
        return [np.repeat(np.arange(len(counts)), counts) for counts in self.in_bag_]

    def _alone(self, t: int) -> Self:
        alone = copy.copy(self)
        alone._roots, alone.in_bag_ = self._roots[t : t + 1], self.in_bag_[t : t + 1]
        return alone

    def _checked(self, X: ArrayLike) -> Floats:
        p, names, table = self.n_features_in_, labels_of(X, "columns"), complete(X, "X", 2)
        if table.shape[1] != p:
            raise AracError("forest_feature_count", given=table.shape[1], p=p)
        if names and self._names and names != self._names and not by_position(names, self._names):
            raise AracError("forest_feature_names", given=", ".join(names), names=", ".join(self._names))
        return table

    def _leaves(self, X: Floats) -> Iterator[Indices]:
        """The leaf of each sample, as trees × samples, a few trees at a time."""
        step = max(1, WALKERS // len(X))
        for first in range(0, len(self._roots), step):
            roots = self._roots[first : first + step]
            rows = np.tile(np.arange(len(X)), len(roots))
            yield self._nodes.descend(X, rows, np.repeat(roots, len(X))).reshape(len(roots), -1)

    def _average(self, X: ArrayLike) -> Floats:
        table = self._checked(X)
        total = np.zeros((len(table), self._nodes.value.shape[1]))
        for leaves in self._leaves(table):
            total += self._nodes.value.take(leaves, axis=0).sum(axis=0)
        return total / len(self._roots)

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The forest's answer for each row of X: a class, a number, or a risk score."""
        return self._answer(self._average(X))

    def predict_each(self, X: ArrayLike) -> NDArray[Any]:
        """Trees × samples: what each tree alone would answer."""
        blocks = self._leaves(self._checked(X))
        return np.concatenate([self._answer(self._nodes.value[leaves]) for leaves in blocks])

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """Accuracy for a classifier, R² for a regressor, the C-index for a survival forest."""
        return self._grade(aligned(y, "y", X), self.predict(X))

    def _oob_sums(self) -> Iterator[tuple[Floats, Floats]]:
        """After each tree: for every sample, the summed values and the number of trees that left it out."""
        n = len(self._X)
        if not self.bootstrap:
            raise AracError("forest_needs_bootstrap", name="oob_curve")
        total, count, step = np.zeros((n, self._nodes.value.shape[1])), np.zeros(n), max(1, WALKERS // n)
        for first in range(0, len(self._roots), step):
            left_out = self.in_bag_[first : first + step] == 0
            tree, row = np.nonzero(left_out)
            values = np.zeros((len(left_out), *total.shape))
            values[tree, row] = self._nodes.value[
                self._nodes.descend(self._X, row, self._roots[first + tree])
            ]
            for value, out in zip(values, left_out, strict=True):
                total += value
                count += out
                yield total, count

    def _oob_grade(self, total: Floats, count: Floats) -> float:
        seen = count > 0
        if not seen.any():
            return math.nan
        return self._grade(self._y[seen], self._answer(total[seen] / count[seen, None]))

    def _set_oob(self) -> None:
        *_, (total, count) = self._oob_sums()
        if not count.all():
            warn("forest_few_oob", missing=int((count == 0).sum()), n=len(count))
        self.oob_score_ = self._oob_grade(total, count)
        self._keep_oob(total / np.where(count > 0, count, np.nan)[:, None])

    def _keep_oob(self, values: Floats) -> None:
        self.oob_prediction_ = values[:, 0]

    def oob_curve(self, n_trees: Iterable[int] | None = None) -> Floats:
        """The out-of-bag score of the first 1, 2, 3, ... trees, or of each number of trees in `n_trees`.

        Each sample is judged only by trees that never drew it. Samples with no such tree yet are skipped.
        """
        most = len(self._roots)
        sizes = range(1, most + 1) if n_trees is None else [whole(k, "n_trees", 1, most) for k in n_trees]
        scores = {k: self._oob_grade(*sums) for k, sums in enumerate(self._oob_sums(), 1) if k in sizes}
        return np.array([scores[k] for k in sizes])

    @property
    def feature_importances_(self) -> Floats:
        """Each feature's share of the impurity that a tree's splits remove, averaged over the trees.

        It is measured on the training data and favours features with many different values.
        `permutation_importance` on new data has neither fault.
        """
        parent, fall = self._nodes.falls()
        tree = self._nodes.tree[parent]
        share = np.divide(fall, np.bincount(tree, fall)[tree], out=np.zeros_like(fall), where=fall > 0)
        total = np.bincount(self._nodes.feature[parent], share, self.n_features_in_).astype(np.float64)
        return total / (total.sum() or 1)


class NotFittedError(AracError, AttributeError):
    """The forest has not learnt this. As an AttributeError, it makes `hasattr` answer False."""

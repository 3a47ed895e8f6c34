"""A decision tree in plain form: try every question, keep the best, and start again on each side.

The forests ask the same questions through a faster engine, `arac/_trees/`, which is tested against this.
"""

from collections.abc import Callable
from textwrap import indent
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arac._support.checks import whole
from arac._support.labels import aligned
from arac._support.samples import categories, complete, same_length
from arac._support.types import Floats
from arac._trees.checks import MAX_SAMPLES

Gain = Callable[[NDArray[Any], NDArray[Any]], float]  # scores a question by the y on its two sides


def gini(labels: ArrayLike) -> float:
    """Gini impurity, G = 1 − Σ p²: the chance that two draws, with replacement, have different labels."""
    _, counts = np.unique(np.asarray(labels), return_counts=True)
    p = counts / counts.sum()
    return float(1 - np.sum(p**2)) if len(p) else 0.0


def gini_gain(left: ArrayLike, right: ArrayLike) -> float:
    """The Gini impurity that a question removes, given the labels that it sends each way."""
    return _gain(gini, np.asarray(left), np.asarray(right))


def variance_gain(left: ArrayLike, right: ArrayLike) -> float:
    """The variance that a question removes, given the numbers that it sends each way."""
    return _gain(lambda y: float(complete(y, "y", 1).var()), np.asarray(left), np.asarray(right))


def _gain(impurity: Callable[[NDArray[Any]], float], left: NDArray[Any], right: NDArray[Any]) -> float:
    """The impurity before, less that of the two sides, each weighted by its share of the samples."""
    if not len(left) or not len(right):
        return 0.0
    both = np.concatenate([left, right])
    after = (len(left) * impurity(left) + len(right) * impurity(right)) / len(both)
    return impurity(both) - after


def cuts(x: ArrayLike) -> Floats:
    """The thresholds worth trying on one feature: halfway between neighbouring values."""
    values = np.unique(complete(x, "x", 1))
    low, high = values[:-1], values[1:]
    middle = low / 2 + high / 2
    return np.where(middle < high, middle, low)  # neighbouring floats have no middle


class Split(NamedTuple):
    """A question and its gain. Samples with `X[:, feature] <= threshold` go left."""

    feature: int
    threshold: float
    gain: float


def best_split(X: ArrayLike, y: ArrayLike, gain: Gain, min_samples_leaf: int = 1) -> Split | None:
    """The question with the largest gain, out of every cut on every feature of X (samples × features).

    `gain` is `gini_gain` for labels, `variance_gain` for numbers, or your own function of (left, right).
    The first of equal gains wins. If no cut leaves `min_samples_leaf` on each side, the answer is None.
    """
    X, y = _checked(X, y)
    fewest = whole(min_samples_leaf, "min_samples_leaf", 1, MAX_SAMPLES)
    splits = []
    for feature, x in enumerate(X.T):
        for cut in cuts(x):
            left, right = y[x <= cut], y[x > cut]
            if min(len(left), len(right)) >= fewest:
                splits.append(Split(feature, float(cut), gain(left, right)))
    return max(splits, key=lambda split: split.gain, default=None)


class Branch(NamedTuple):
    """A node and all that is below it. `y` holds the outcomes of its samples; a leaf has nothing else."""

    y: NDArray[Any]
    split: Split | None = None
    left: "Branch | None" = None
    right: "Branch | None" = None

    def leaf(self, x: ArrayLike) -> "Branch":
        """The leaf that one sample reaches. The shares or the mean of its `y` are the tree's answer."""
        if not (self.split and self.left and self.right):
            return self
        goes_left = complete(x, "x", 1)[self.split.feature] <= self.split.threshold
        return (self.left if goes_left else self.right).leaf(x)

    def __repr__(self) -> str:
        if self.split is None:
            return f"n = {len(self.y)}"
        question = f"n = {len(self.y)}: x[{self.split.feature}] ≤ {self.split.threshold:.6g}?\n"
        return question + indent(f"yes, {self.left}\nno, {self.right}", "    ")


def grow_tree(
    X: ArrayLike, y: ArrayLike, gain: Gain, max_depth: int | None = None, min_samples_leaf: int = 1
) -> Branch:
    """Ask the best question, then grow a tree on each side, until a node is pure or a limit is reached."""
    X, y = _checked(X, y)
    deeper = None if max_depth is None else whole(max_depth, "max_depth", 0, MAX_SAMPLES) - 1
    if max_depth == 0 or (y == y[0]).all():
        return Branch(y)
    split = best_split(X, y, gain, min_samples_leaf)
    if split is None:
        return Branch(y)
    goes_left = X[:, split.feature] <= split.threshold
    left = grow_tree(X[goes_left], y[goes_left], gain, deeper, min_samples_leaf)
    right = grow_tree(X[~goes_left], y[~goes_left], gain, deeper, min_samples_leaf)
    return Branch(y, split, left, right)


def _checked(X: ArrayLike, y: ArrayLike) -> tuple[Floats, NDArray[Any]]:
    y, table = aligned(y, "y", X), complete(X, "X", 2)
    if isinstance(y, np.ndarray) and y.dtype.names:  # events and times, from `Surv`
        same_length("y", len(y), len(table))
        return table, y
    values, code = categories(y, "y", len(table))
    return table, values[code]

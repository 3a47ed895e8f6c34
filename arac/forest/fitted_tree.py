"""One tree of a fitted forest: its nodes, its predictions, and its questions as text."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arac._support.messages import AracError
from arac._support.types import Floats, Ints
from arac._trees.ensemble import Ensemble


class _Model(Protocol):
    """A forest that holds just the one tree, and so predicts and scores as that tree does."""

    n_features_in_: int

    def predict(self, X: ArrayLike) -> NDArray[Any]: ...
    def score(self, X: ArrayLike, y: ArrayLike) -> float: ...


class Node(NamedTuple):
    """A node of a tree. Samples with `X[:, feature] <= threshold` go left; a leaf has None for these."""

    depth: int
    feature: int | None
    threshold: float | None
    left: int | None  # places in `Tree.nodes`
    right: int | None
    n_samples: int  # different samples
    n_draws: int  # counting repeats
    impurity: float  # Gini, variance, or in a survival tree the number of events
    value: Floats  # class shares, the mean, or the risk score


class Tree:
    """A tree from `forest.estimators_`. `print(tree)` shows its questions."""

    def __init__(self, model: _Model, tree: Ensemble, names: Sequence[str] | None) -> None:
        self._model, self._tree, self._names = model, tree, names

    @property
    def in_bag(self) -> Ints:
        """How often this tree drew each training sample; 0 means out of bag."""
        return np.asarray(self._tree.in_bag[0])

    @property
    def nodes(self) -> list[Node]:
        """Every node, level by level. `nodes[0]` is the root."""
        table, queue, nodes = self._tree.nodes, [(int(self._tree.roots[0]), 0)], []
        for i, depth in queue:
            contents = (
                int(table.n_samples[i]),
                int(table.n_draws[i]),
                float(table.impurity[i]),
                table.value[i].copy(),
            )
            if table.jump[i]:
                question = int(table.feature[i]), float(table.threshold[i]), len(queue), len(queue) + 1
                nodes.append(Node(depth, *question, *contents))
                queue += [(i + table.jump[i], depth + 1), (i + table.jump[i] + 1, depth + 1)]
            else:
                nodes.append(Node(depth, None, None, None, None, *contents))
        return nodes

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """This tree's own answer for each row of X."""
        return self._model.predict(X)

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Samples × classes: the class shares in each sample's leaf (classification trees only)."""
        if not hasattr(self._model, "predict_proba"):
            raise AracError("forest_no_classes")
        return np.asarray(self._model.predict_proba(X))

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """This tree's own score, of the same kind as its forest's."""
        return self._model.score(X, y)

    def text(self, feature_names: Sequence[str] | None = None, max_depth: int | None = None) -> str:
        """The tree as an outline: on each line a condition, the draws that meet it, and their value."""
        p = self._model.n_features_in_
        names = (
            (self._names or [f"x[{j}]" for j in range(p)]) if feature_names is None else list(feature_names)
        )
        if len(names) != p:
            raise AracError("forest_name_count", given=len(names), p=p)
        nodes, lines, stack = self.nodes, [], [(0, "", "")]
        while stack:
            i, head, indent = stack.pop()
            node = nodes[i]
            is_cut_off = node.depth == max_depth and node.feature is not None
            value = ", ".join(f"{v:.3g}" for v in node.value)
            lines.append(f"{head}n = {node.n_draws}  [{value}]{' …' * is_cut_off}")
            if node.feature is not None and node.left is not None and not is_cut_off:
                name, threshold = names[node.feature], f"{node.threshold:.6g}"
                stack.append((node.left + 1, f"{indent}└─ {name} > {threshold}:  ", f"{indent}   "))
                stack.append((node.left, f"{indent}├─ {name} ≤ {threshold}:  ", f"{indent}│  "))
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        nodes = self.nodes
        return f"Tree(depth={nodes[-1].depth}, leaves={(len(nodes) + 1) // 2})"

"""One tree of a forest, to read and to ask."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arac._support.messages import AracError
from arac._support.types import Floats
from arac.forest.nodes import Nodes

if TYPE_CHECKING:
    from arac.forest.ensemble import Forest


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

    def __init__(self, alone: "Forest", table: Nodes, root: int, names: Sequence[str] | None) -> None:
        self._alone, self._table, self._root, self._names = alone, table, root, names

    @property
    def in_bag(self) -> NDArray[np.int32]:
        """How often this tree drew each training sample; 0 means out of bag."""
        return np.asarray(self._alone.in_bag_[0])

    @property
    def nodes(self) -> list[Node]:
        """Every node, level by level. `nodes[0]` is the root."""
        table, queue, nodes = self._table, [(self._root, 0)], []
        for i, depth in queue:
            held = (
                int(table.n_samples[i]),
                int(table.n_draws[i]),
                float(table.impurity[i]),
                table.value[i].copy(),
            )
            if table.jump[i]:
                question = int(table.feature[i]), float(table.threshold[i]), len(queue), len(queue) + 1
                nodes.append(Node(depth, *question, *held))
                queue += [(i + table.jump[i], depth + 1), (i + table.jump[i] + 1, depth + 1)]
            else:
                nodes.append(Node(depth, None, None, None, None, *held))
        return nodes

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """This tree's own answer for each row of X."""
        return self._alone.predict(X)

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Samples × classes: the class shares in each sample's leaf (classification trees only)."""
        if not hasattr(self._alone, "classes_"):
            raise AracError("forest_no_classes")
        return self._alone._average(X)

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """This tree's own score, of the same kind as its forest's."""
        return self._alone.score(X, y)

    def text(self, feature_names: Sequence[str] | None = None, max_depth: int | None = None) -> str:
        """The tree as an outline: on each line a condition, the draws that meet it, and their value."""
        p = self._alone.n_features_in_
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

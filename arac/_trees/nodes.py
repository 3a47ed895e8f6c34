"""Grown trees, as one table with a row for each node."""

from typing import NamedTuple

import numpy as np

from arac._support.types import Floats, Indices

STRIDE = 4  # steps down the trees between two checks for samples that have reached a leaf


class Nodes(NamedTuple):
    """Node i's children are `i + jump[i]` (left) and the row after it. A leaf's `jump` is 0."""

    tree: Indices
    feature: Indices
    threshold: Floats  # go right if the feature is above it; infinite in a leaf
    jump: Indices
    n_samples: Indices  # different samples in the node
    n_draws: Floats  # the same, counting repeats
    impurity: Floats
    value: Floats  # nodes × outputs

    @staticmethod
    def join(parts: list["Nodes"]) -> "Nodes":
        """One table under another. Jumps are relative, so they stay right."""
        return Nodes(*(np.concatenate(column) for column in zip(*parts, strict=True)))

    def roots(self) -> Indices:
        """The first row of each tree. Roots come in order, and before their descendants."""
        return np.flatnonzero(np.diff(np.maximum.accumulate(self.tree), prepend=-1))

    def gains(self) -> tuple[Indices, Floats]:
        """The nodes that split, and the gain of each: how far it lowers impurity × draws."""
        parent = np.flatnonzero(self.jump)
        left, mass = parent + self.jump[parent], self.impurity * self.n_draws
        return parent, np.maximum(mass[parent] - mass[left] - mass[left + 1], 0)

    def descend(self, X: Floats, row: Indices, node: Indices) -> Indices:
        """The leaf that sample `row[i]` of X reaches from `node[i]`."""
        leaf, walking, offset = node.copy(), np.arange(len(node)), row * X.shape[1]
        cells = X.ravel()
        while len(walking):
            for _ in range(STRIDE):
                right = cells[offset + self.feature[node]] > self.threshold[node]
                node = node + self.jump[node]
                node += right
            leaf[walking] = node
            going = np.flatnonzero(self.jump[node] > 0)
            walking, offset, node = walking[going], offset[going], node[going]
        return leaf

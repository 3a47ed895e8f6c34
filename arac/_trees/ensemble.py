"""Grown trees, asked all together."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from arac._support.types import Floats, Indices, Ints
from arac._trees.nodes import Nodes

BLOCK_SAMPLES = 2**14  # trees × samples sent down in one go


class Ensemble(NamedTuple):
    nodes: Nodes
    roots: Indices  # each tree's first row in `nodes`
    in_bag: Ints  # trees × samples: how often each tree drew each sample

    @staticmethod
    def join(blocks: list[tuple[Nodes, Ints]]) -> "Ensemble":
        """The blocks that `grow` yields, as one."""
        nodes = Nodes.join([nodes for nodes, _ in blocks])
        return Ensemble(nodes, nodes.roots(), np.concatenate([in_bag for _, in_bag in blocks]))

    def part(self, first: int, count: int) -> "Ensemble":
        """`count` trees, from tree `first` on."""
        return Ensemble(self.nodes, self.roots[first : first + count], self.in_bag[first : first + count])

    def blocks(self, n: int) -> Iterator["Ensemble"]:
        """A few trees at a time: as many as n samples can be sent down in one go."""
        step = max(1, BLOCK_SAMPLES // n)
        return (self.part(first, step) for first in range(0, len(self.roots), step))

    def leaves(self, X: Floats) -> Indices:
        """Trees × samples: the leaf that each row of X reaches."""
        rows = np.tile(np.arange(len(X)), len(self.roots))
        return self.nodes.descend(X, rows, np.repeat(self.roots, len(X))).reshape(len(self.roots), -1)

    def average(self, X: Floats) -> Floats:
        """Samples × outputs: the values of each sample's leaves, averaged over the trees."""
        total = np.zeros((len(X), self.nodes.value.shape[1]))
        for block in self.blocks(len(X)):
            total += self.nodes.value.take(block.leaves(X), axis=0).sum(axis=0)
        return total / len(self.roots)

    def oob_sums(self, X: Floats) -> Iterator[tuple[Floats, Floats]]:
        """After each tree: for every sample, the summed values and the number of trees that left it out."""
        total, count = np.zeros((len(X), self.nodes.value.shape[1])), np.zeros(len(X))
        for block in self.blocks(len(X)):
            left_out = block.in_bag == 0
            tree, row = np.nonzero(left_out)
            values = np.zeros((len(left_out), *total.shape))
            values[tree, row] = self.nodes.value[self.nodes.descend(X, row, block.roots[tree])]
            for value, out in zip(values, left_out, strict=True):
                total += value
                count += out
                yield total, count

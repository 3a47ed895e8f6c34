"""The one tree grower. It grows a block of trees together, a level at a time."""

import math
from collections.abc import Iterator

import numpy as np

from arac._support.progress import track
from arac._support.types import Bits, Floats, Indices, Ints
from arac._trees.level import Criterion, Level, group_order
from arac._trees.nodes import Nodes
from arac._trees.seeds import draw_in_bag, spawn
from arac._trees.split import Features, Rules, best_cuts

BLOCK_SAMPLES = 2**15  # trees × samples in a block
BLOCK_CELLS = 2**25  # trees × samples × features in a block


def grow(
    features: Features, criterion: Criterion, seeds: Bits, rules: Rules, label: str
) -> Iterator[tuple[Nodes, Ints]]:
    """Grow a tree from each seed. Yield, block by block, the nodes and the in-bag counts."""
    n = features.n
    step = max(1, min(BLOCK_SAMPLES // n, BLOCK_CELLS // (n * features.p)))
    blocks = np.array_split(np.arange(len(seeds)), math.ceil(len(seeds) / step))
    for trees in track(blocks, len(blocks), label):
        if rules.bootstrap:
            in_bag = draw_in_bag(seeds[trees], n, rules.sample_weight)
        else:
            in_bag = np.ones((len(trees), n), dtype=np.int32)
        drawn = in_bag[:, criterion.sequence]
        row, column = np.nonzero(drawn)
        roots = Level(trees, np.bincount(row), criterion.sequence[column], drawn[row, column].astype(float))
        yield Nodes.join(list(_levels(features, roots, criterion, seeds[trees], rules))), in_bag


def _levels(
    features: Features, level: Level, criterion: Criterion, seeds: Bits, rules: Rules
) -> Iterator[Nodes]:
    """The nodes at each depth, from the roots down, numbered in the order in which they are made."""
    depth = 0
    while True:
        value, impurity = criterion.describe(level)
        count = len(level.size)
        nodes = Nodes(
            tree=level.tree,
            feature=np.zeros(count, dtype=np.intp),
            threshold=np.full(count, np.inf),
            jump=np.zeros(count, dtype=np.intp),
            n_samples=level.size,
            n_draws=level.draws,
            impurity=impurity,
            value=value,
        )
        is_open = (impurity > 0) & (level.size >= max(rules.min_samples_split, 2 * rules.min_samples_leaf))
        if depth == rules.max_depth or not is_open.any():
            yield nodes
            return
        level, seeds = level.only(is_open), seeds[is_open]
        found, feature, below, above = best_cuts(features, level, criterion, value[is_open], seeds, rules)
        if not found.all():
            level, seeds = level.only(found), seeds[found]
            feature, below, above = feature[found], below[found], above[found]

        parents = np.flatnonzero(is_open)[found]
        nodes.feature[parents] = feature
        nodes.threshold[parents] = _between(features.X[below, feature], features.X[above, feature])
        nodes.jump[parents] = count + 2 * np.arange(len(parents)) - parents
        yield nodes
        if not len(parents):
            return
        level, seeds, depth = _children(features, level, feature, below), spawn(seeds, 2).T.ravel(), depth + 1


def _between(low: Floats, high: Floats) -> Floats:
    middle = low / 2 + high / 2
    return np.where(middle < high, middle, low)  # neighbouring floats have no middle


def _children(features: Features, level: Level, feature: Indices, below: Indices) -> Level:
    """The next level: each node's left child, then its right child."""
    rank = features.rank.ravel()[level.spread(feature * features.n) + level.sample]
    child = level.spread(2 * np.arange(len(feature))) + (rank > level.spread(features.rank[feature, below]))
    order = group_order(child, 2 * len(feature))
    return Level(np.repeat(level.tree, 2), np.bincount(child), level.sample[order], level.weight[order])

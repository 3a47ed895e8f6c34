"""The curves of a survival forest's leaves, worked out on request since storing them takes much memory."""

import numpy as np

from arac._support.types import Floats
from arac._trees.ensemble import Ensemble
from arac._trees.level import Level, group_order
from arac._trees.logrank import LogRankSplit


def average_curves(trees: Ensemble, rule: LogRankSplit, X_train: Floats, X: Floats, survival: bool) -> Floats:
    """Samples × times: the mean over each sample's leaves of the cumulative hazard, or of 1 − survival."""
    steps = np.zeros((len(X), int(rule.slot.max()) + 1))
    rows = np.vstack([X_train[rule.sequence], X])
    for block in trees.blocks(len(rows)):
        train_leaves, leaves = np.hsplit(block.leaves(rows), [len(X_train)])
        in_bag = block.in_bag[:, rule.sequence]

        # The training patients of each leaf, in order of time.
        tree, place = np.nonzero(in_bag)
        used, leaf, size = np.unique(train_leaves[tree, place], return_inverse=True, return_counts=True)
        order = group_order(leaf, len(used))
        weight = in_bag[tree, place][order].astype(np.float64)
        level = Level(trees.nodes.tree[used], size, rule.sequence[place[order]], weight)
        d, n = rule.risk_sets(level)
        step = d / n
        if survival:  # S falls by S(just before) · d / n. Once d = n, the leaf has no more events.
            log_factor = np.log1p(-step, where=step < 1, out=np.zeros_like(step))
            step *= np.exp(level.running(log_factor) - log_factor)

        # Hand each leaf's steps to the samples that reached it.
        events = np.flatnonzero(d)
        count = level.total((d > 0).astype(np.intp)).astype(np.intp)
        offset, step, slot = np.cumsum(count) - count, step[events], rule.slot[level.sample[events]]
        for reached in np.searchsorted(used, leaves):
            many = count[reached]
            row = np.repeat(np.arange(len(X)), many)
            which = np.arange(len(row)) + (offset[reached] - np.cumsum(many) + many)[row]
            steps.reshape(-1)[row * steps.shape[1] + slot[which]] += step[which]
    steps /= len(trees.roots)
    return steps.cumsum(axis=1, out=steps)

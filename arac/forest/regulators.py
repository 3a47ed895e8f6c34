"""GENIE3 (Huynh-Thu et al. 2010): a regulator matters to a gene if it helps a forest to predict it."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from arac._support.checks import at_most, finite, whole
from arac._support.types import Floats, Indices
from arac._trees.checks import MAX_TREES, count_features
from arac._trees.grow import grow
from arac._trees.seeds import tree_seeds
from arac._trees.split import Features, Rules
from arac._trees.variance import Variance
from arac.mi.correlation import standardise
from arac.network._study import Table
from arac.network.edges import EdgeScores, edge_scores

MAX_ALL_TREES = 25_000_000


def genie3(
    genes: Iterable[str],
    X: ArrayLike,
    tfs: Iterable[str],
    n_trees: int = 100,
    max_features: str | float | None = "sqrt",
    seed: int = 0,
    *,
    prepare: bool = True,
    groups: ArrayLike | None = None,
) -> EdgeScores:
    """A weight for every candidate pair, read like `aracne`'s `mi` and scored in the same way.

    X is genes × samples. Two regulators get the larger of their two weights; `genie3_matrix` keeps
    both directions. A weight ranks edges and is no test: unrelated genes get weights too.
    `prepare` and `groups` are those of `consensus`.
    """
    table = Table(genes, X, tfs, prepare, groups)
    scores = edge_scores(table.pairs.genes, table.pairs.tfs, _weights(table, n_trees, max_features, seed))
    scores.steps = table.steps
    return scores


def genie3_matrix(
    genes: Iterable[str],
    X: ArrayLike,
    tfs: Iterable[str],
    n_trees: int = 100,
    max_features: str | float | None = "sqrt",
    seed: int = 0,
    *,
    prepare: bool = True,
    groups: ArrayLike | None = None,
) -> Floats:
    """Regulators × genes: the share of each gene's variance that splits on each regulator remove.

    Each gene is scaled to variance 1 and predicted from the regulators (other than itself) by `n_trees`
    regression trees. A column adds up to about 1. The rows are those of `regulator_rows(genes, tfs)`.
    """
    table = Table(genes, X, tfs, prepare, groups)
    weights = _weights(table, n_trees, max_features, seed)
    return weights[np.ix_(table.pairs.regulator_order.argsort(), table.pairs.gene_order.argsort())]


def _weights(table: Table, n_trees: int, max_features: str | float | None, seed: int) -> Floats:
    """The matrix in the alphabetical order of `pairs`, which frees it from the order of the rows."""
    pairs, X = table.pairs, finite(table.X, "X")
    at_most(len(X) * whole(n_trees, "n_trees", 1, MAX_TREES), MAX_ALL_TREES, "genie3_too_large")
    table.find_testable(X)
    varying = table.varying
    usable = np.flatnonzero(varying[pairs.rows])
    regulators = pairs.rows[usable]
    others = np.setdiff1d(np.flatnonzero(varying), regulators)

    features, m = Features(X[regulators].T), count_features(max_features, len(regulators))
    seeds = tree_seeds(seed, len(X) * n_trees, "seed").reshape(len(X), n_trees)
    weights = np.zeros((len(pairs.rows), len(X)))

    def predict(targets: Indices, rules: Rules) -> None:
        target = np.repeat(np.arange(len(targets)), n_trees)
        criterion = Variance(standardise(X[targets])[None], target)
        for nodes, _ in grow(features, criterion, seeds[targets].ravel(), rules, "genie3"):
            parent, gain = nodes.gains()
            np.add.at(weights, (usable[nodes.feature[parent]], targets[target[nodes.tree[parent]]]), gain)

    if len(others):
        predict(others, Rules(m))
    if len(regulators) > 1:
        itself = np.repeat(np.arange(len(regulators)), n_trees)
        predict(regulators, Rules(min(m, len(regulators) - 1), forbidden=itself))
    weights /= n_trees * X.shape[1]
    return weights

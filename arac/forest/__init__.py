"""Decision trees, random forests and GENIE3."""

from arac.forest.base import Forest
from arac.forest.classifier import RandomForestClassifier
from arac.forest.fitted_tree import Node, Tree
from arac.forest.importance import Importances, permutation_importance
from arac.forest.regressor import RandomForestRegressor
from arac.forest.regulators import genie3, genie3_matrix
from arac.forest.tree import Branch, Split, best_split, cuts, gini, gini_gain, grow_tree, variance_gain

__all__ = [
    "gini", "gini_gain", "variance_gain",
    "cuts", "best_split", "Split",
    "grow_tree", "Branch",
    "RandomForestClassifier", "RandomForestRegressor", "Forest",
    "Tree", "Node",
    "permutation_importance", "Importances",
    "genie3", "genie3_matrix",
]  # fmt: skip

"""Random forests (Breiman 2001) with scikit-learn's names, and GENIE3 on top of them."""

from arac.forest.classifier import RandomForestClassifier
from arac.forest.ensemble import Forest
from arac.forest.importance import Importances, permutation_importance
from arac.forest.regressor import RandomForestRegressor
from arac.forest.regulators import genie3, genie3_matrix
from arac.forest.tree import Node, Tree

__all__ = [
    "Forest",
    "Importances",
    "Node",
    "RandomForestClassifier",
    "RandomForestRegressor",
    "Tree",
    "genie3",
    "genie3_matrix",
    "permutation_importance",
]

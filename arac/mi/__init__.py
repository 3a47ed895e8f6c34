"""Dependence between two genes: correlation, entropy and mutual information."""

from arac.mi.adaptive import Cell, adaptive_partition, mi_adaptive
from arac.mi.binfree import mi_kernel, mi_knn
from arac.mi.bins import default_bins, joint_counts, mi_bins
from arac.mi.correlation import correlation_matrix, mi_gauss, standardise
from arac.mi.information import entropy, mi_table
from arac.mi.matrix import mi_matrix
from arac.mi.ranks import rank_transform

__all__ = [
    "standardise", "correlation_matrix",
    "entropy", "joint_counts", "mi_table", "mi_bins",
    "default_bins", "mi_gauss",
    "rank_transform",
    "mi_adaptive", "adaptive_partition", "Cell", "mi_kernel", "mi_knn",
    "mi_matrix",
]  # fmt: skip

"""Dependence between two genes: correlation, entropy and mutual information."""

from arac.mi.adaptive import adaptive_partition
from arac.mi.binfree import mi_kernel, mi_knn
from arac.mi.bins import default_bins, joint_counts
from arac.mi.correlation import correlation_matrix, mi_gauss, standardise
from arac.mi.information import entropy, mi_table
from arac.mi.matrix import mi_adaptive, mi_bins, mi_matrix
from arac.mi.ranks import rank_transform

__all__ = [
    "standardise", "correlation_matrix", "mi_gauss",
    "entropy", "mi_table",
    "rank_transform",
    "default_bins", "joint_counts",
    "adaptive_partition",
    "mi_knn", "mi_kernel",
    "mi_bins", "mi_adaptive", "mi_matrix",
]  # fmt: skip

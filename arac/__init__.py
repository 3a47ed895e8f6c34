"""Gene networks from expression data, in NumPy. Matrices are genes × samples, and MI is in bits."""

from arac.adaptive import adaptive_partition
from arac.binfree import mi_kernel, mi_knn
from arac.bins import default_bins, joint_counts
from arac.bootstrap import bootstrap_counts, consensus, poisson_cutoff
from arac.correlation import correlation_matrix, mi_gauss, standardise
from arac.cost import estimate_seconds
from arac.edges import candidate_pairs, edge_scores
from arac.information import entropy, mi_table
from arac.io import load_expr, save_edges, save_expr
from arac.messages import AracError, AracWarning
from arac.mi import mi_adaptive, mi_bins, mi_matrix
from arac.names import regulator_rows
from arac.network import aracne
from arac.null import draw_samples, null_mi
from arac.prepare import average_replicates, log_cpm, most_variable, prepare_table
from arac.pruning import dpi, dpi_scores
from arac.ranks import rank_transform
from arac.regulon import activity, enrichment, regulons
from arac.scoring import aupr, pr_curve, precision_at_k, score, top_edges
from arac.simulator import TFS, simulate, true_edges, true_links
from arac.thresholds import (
    adjusted_p_values,
    bonferroni_threshold,
    expected_false_edges,
    fdr_threshold,
    p_values,
    threshold,
)

__version__ = "0.2.0"
__all__ = [
    "TFS",
    "AracError",
    "AracWarning",
    "activity",
    "adaptive_partition",
    "adjusted_p_values",
    "aracne",
    "aupr",
    "average_replicates",
    "bonferroni_threshold",
    "bootstrap_counts",
    "candidate_pairs",
    "consensus",
    "correlation_matrix",
    "default_bins",
    "dpi",
    "dpi_scores",
    "draw_samples",
    "edge_scores",
    "enrichment",
    "entropy",
    "estimate_seconds",
    "expected_false_edges",
    "fdr_threshold",
    "joint_counts",
    "load_expr",
    "log_cpm",
    "mi_adaptive",
    "mi_bins",
    "mi_gauss",
    "mi_kernel",
    "mi_knn",
    "mi_matrix",
    "mi_table",
    "most_variable",
    "null_mi",
    "p_values",
    "poisson_cutoff",
    "pr_curve",
    "precision_at_k",
    "prepare_table",
    "rank_transform",
    "regulator_rows",
    "regulons",
    "save_edges",
    "save_expr",
    "score",
    "simulate",
    "standardise",
    "threshold",
    "top_edges",
    "true_edges",
    "true_links",
]

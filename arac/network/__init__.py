"""From every pair's MI to a network: the threshold, DPI, the bootstrap, scoring and regulons."""

from arac._support.names import regulator_rows
from arac.network.bootstrap import bootstrap_counts, consensus, poisson_cutoff
from arac.network.cost import estimate_seconds
from arac.network.edges import candidate_pairs, edge_scores
from arac.network.inference import aracne
from arac.network.null import draw_samples, null_mi
from arac.network.pruning import dpi, dpi_scores
from arac.network.regulon import activity, enrichment, regulons
from arac.network.scoring import aupr, pr_curve, precision_at_k, score, top_edges
from arac.network.thresholds import (
    adjusted_p_values,
    bonferroni_threshold,
    expected_false_edges,
    fdr_threshold,
    p_values,
    threshold,
)

__all__ = [
    "candidate_pairs", "edge_scores",
    "regulator_rows",
    "null_mi", "draw_samples",
    "threshold", "p_values", "adjusted_p_values",
    "bonferroni_threshold", "fdr_threshold", "expected_false_edges",
    "dpi", "dpi_scores",
    "aracne",
    "bootstrap_counts", "poisson_cutoff", "consensus",
    "estimate_seconds",
    "score", "pr_curve", "aupr", "precision_at_k", "top_edges",
    "regulons", "activity", "enrichment",
]  # fmt: skip

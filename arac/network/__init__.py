"""From every pair's MI to a network: the threshold, DPI, the bootstrap, scoring and regulons."""

from arac._support.names import regulator_rows
from arac.network.bootstrap import bootstrap_counts, consensus, poisson_cutoff
from arac.network.cost import estimate_seconds
from arac.network.edges import Consensus, EdgeScores, candidate_pairs, edge_scores
from arac.network.inference import Network, aracne
from arac.network.null import draw_samples, null_mi
from arac.network.pruning import dpi, dpi_scores
from arac.network.regulon import Enrichment, activity, enrichment, regulons
from arac.network.scoring import Curve, aupr, pr_curve, precision_at_k, score, top_edges
from arac.network.thresholds import (
    adjusted_p_values,
    bonferroni_threshold,
    expected_false_edges,
    fdr_threshold,
    p_values,
    threshold,
)

__all__ = [
    "regulator_rows", "candidate_pairs", "edge_scores", "EdgeScores",
    "null_mi", "threshold", "p_values", "expected_false_edges",
    "bonferroni_threshold", "fdr_threshold", "adjusted_p_values",
    "dpi", "dpi_scores", "aracne", "Network",
    "draw_samples", "bootstrap_counts", "poisson_cutoff", "consensus", "Consensus",
    "score", "pr_curve", "Curve", "aupr", "precision_at_k", "top_edges",
    "regulons", "activity", "enrichment", "Enrichment",
    "estimate_seconds",
]  # fmt: skip

"""Scoring a network against known edges. MI has no direction, so (A, B) and (B, A) are the same edge."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from arac._support import checks
from arac._support.messages import AracError
from arac._support.names import match_names, some
from arac._support.types import Edge, Floats, Indices
from arac.network.edges import EdgeScores, edge_list


class Curve(NamedTuple):
    """A precision–recall curve: one point for each distinct score, from the highest down.

    At a point, the `n` edges that score at least `cutoff` are kept. `area` is the average precision, and
    `chance` is the share of known edges among all that were scored: the precision of a random order.
    """

    precision: Floats
    recall: Floats
    cutoff: Floats
    n: Indices
    area: float
    chance: float


def score(edges: Iterable[Edge], truth: Iterable[Edge]) -> dict[str, float]:
    """`n` edges, of which `tp` are in `truth` and `fp` are not; `fn` missed; `precision`, `recall` and `f1`.

    A ratio with nothing to divide by is 0. Names are matched as regulators are, and two networks with no
    name in common are refused.
    """
    found = _undirected(edges, "edges")
    known = _renamed(_undirected(truth, "truth"), _genes(found))
    tp = len(found & known)
    return {
        "n": len(found),
        "tp": tp,
        "fp": len(found) - tp,
        "fn": len(known) - tp,
        "precision": tp / max(len(found), 1),
        "recall": tp / max(len(known), 1),
        "f1": 2 * tp / max(len(found) + len(known), 1),
    }


def pr_curve(scores: Mapping[Edge, float], truth: Iterable[Edge]) -> Curve:
    """Precision and recall as the cutoff on `scores` falls. Edges with equal scores enter together.

    A known edge with no score is never found, so recall then ends below 1.
    """
    known = _undirected(truth, "truth")
    if not known:
        raise AracError("truth_empty")
    if not isinstance(scores, Mapping) or not scores:
        raise AracError("scores_not_named")
    genes = set(scores.pairs.genes) if isinstance(scores, EdgeScores) else _genes(edge_list(scores, "scores"))
    known = _renamed(known, genes)
    values, is_known = _labelled(scores, known)
    order = np.argsort(-values)
    values, tp = values[order], np.cumsum(is_known[order])
    last = np.flatnonzero(np.append(values[1:] != values[:-1], True))
    precision, recall = tp[last] / (last + 1), tp[last] / len(known)
    area = float((precision * np.diff(recall, prepend=0)).sum())
    return Curve(precision, recall, values[last], last + 1, area, float(precision[-1]))


def aupr(scores: Mapping[Edge, float], truth: Iterable[Edge]) -> float:
    """The area under `pr_curve`, as average precision."""
    return pr_curve(scores, truth).area


def precision_at_k(scores: Mapping[Edge, float], truth: Iterable[Edge], k: int) -> float:
    """The share of known edges among the `k` highest scores. Edges tied at the k-th place share it."""
    curve = pr_curve(scores, truth)
    k = checks.whole(k, "k", 1, int(curve.n[-1]))
    return float(np.interp(k, np.append(0, curve.n), np.append(0, np.rint(curve.precision * curve.n)))) / k


def top_edges(scores: Mapping[Edge, float], k: int) -> list[Edge]:
    """The `k` edges with the highest scores, from the highest down. Equal scores go alphabetically."""
    k = checks.whole(k, "k", 1, checks.MAX_PAIRS)
    if isinstance(scores, EdgeScores):
        lowest = np.sort(scores.matrix[scores.pairs.once])[-k:].min(initial=np.inf)
        return scores.pairs.edges(scores.matrix >= lowest, by=scores.matrix)[:k]
    return sorted(scores, key=lambda edge: (-scores[edge], edge))[:k]


def _undirected(edges: Iterable[Edge], argument: str) -> set[Edge]:
    return {(a, b) if a < b else (b, a) for a, b in edge_list(edges, argument)}


def _genes(edges: Iterable[Edge]) -> set[str]:
    return {gene for edge in edges for gene in edge}


def _renamed(known: set[Edge], genes: set[str]) -> set[Edge]:
    """The known edges, spelt as in `genes`."""
    names = sorted(_genes(known))
    spelt = match_names(names, genes)
    if known and genes and not spelt:
        raise AracError("truth_other_names", genes=some(sorted(genes)), truth=some(names))
    return _undirected([(spelt.get(a, a), spelt.get(b, b)) for a, b in known], "truth")


def _labelled(scores: Mapping[Edge, float], known: set[Edge]) -> tuple[Floats, Floats]:
    """Each edge's score (the larger, if it is given both ways), and 1 or 0 for whether it is known."""
    if isinstance(scores, EdgeScores):
        is_known = np.zeros(scores.matrix.shape)
        for cell in filter(None, map(scores.cell, known)):
            is_known[cell] = 1
        return scores.matrix[scores.pairs.once], is_known[scores.pairs.once]
    values = checks.finite(checks.numbers(list(scores.values()), "scores", 1), "scores")
    best: dict[Edge, float] = {}
    for (a, b), value in zip(edge_list(scores, "scores"), values.tolist(), strict=True):
        edge = (a, b) if a < b else (b, a)
        best[edge] = max(value, best.get(edge, value))
    return np.array(list(best.values())), np.array([edge in known for edge in best], float)

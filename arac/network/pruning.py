"""The data processing inequality (DPI): in a chain A → B → C, the ends share the least information."""

from collections.abc import Iterable, Mapping

import numpy as np

from arac._support import checks
from arac._support.messages import AracError
from arac._support.names import match_names, name_list
from arac._support.types import Edge
from arac.network._fast import prune
from arac.network.edges import EdgeScores, Pairs, edge_list

FEW_PAIRS = 100  # with more, `prune` makes the same decisions faster


def dpi(
    scores: Mapping[Edge, float], tfs: Iterable[str], thr: float = 0.0, eps: float = 0.0
) -> tuple[list[Edge], list[Edge]]:
    """Split the edges that score over `thr` into `(kept, dropped)`, each from the strongest down.

    An edge is dropped when a third gene, a regulator, is linked to both its ends, and the edge scores
    below (1 − `eps`) times both those links. All removals are decided on the unpruned network.
    `scores` is the `mi` of `aracne`, the result of `edge_scores`, or a plain `{edge: score}`.
    """
    if isinstance(scores, Mapping) and not scores:
        return [], []
    table = _as_table(scores, tfs)
    pairs, M = table.pairs, table.matrix  # M is regulators × genes
    thr, eps = checks.within(thr, "thr", 0), checks.within(eps, "eps", 0, 1)
    if M.size > FEW_PAIRS:
        stays, goes = prune(M, pairs.rows, thr, eps)
        return pairs.edges(stays, by=M), pairs.edges(goes, by=M)

    passed = pairs.edges(thr < M, by=M)
    link = {ends: table[a, b] for a, b in passed for ends in ((a, b), (b, a))}
    kept: list[Edge] = []
    dropped: list[Edge] = []
    for edge in passed:
        a, b = edge
        # A detour through a third gene is as strong as its weaker link.
        detour = max(min(link.get((a, third), 0), link.get((third, b), 0)) for third in pairs.tfs)
        (dropped if link[edge] < (1 - eps) * detour else kept).append(edge)
    return kept, dropped


def dpi_scores(scores: Mapping[Edge, float], tfs: Iterable[str], eps: float = 0.0) -> EdgeScores:
    """The same scores with 0 for every edge that DPI drops: a ranking for a precision–recall curve."""
    table = _as_table(scores, tfs)
    kept, _ = prune(table.matrix, table.pairs.rows, 0, checks.within(eps, "eps", 0, 1))
    return EdgeScores(table.pairs, np.where(kept, table.matrix, 0))


def _as_table(scores: Mapping[Edge, float], tfs: Iterable[str]) -> EdgeScores:
    regulators = name_list(tfs, "tfs")
    if not isinstance(scores, Mapping) or not scores:
        raise AracError("scores_not_named")
    if isinstance(scores, EdgeScores) and Pairs(scores.pairs.genes, regulators).tfs == scores.pairs.tfs:
        table = scores
    else:
        edges = edge_list(scores, "scores")
        named = {gene for edge in edges for gene in edge}
        spelt = match_names(regulators, named)
        regulators = [spelt.get(tf, tf) for tf in regulators]
        pairs = Pairs(named.union(regulators), regulators)
        table = EdgeScores(pairs, np.zeros(pairs.once.shape))
        for edge, value in zip(
            edges, checks.finite(checks.numbers(list(scores.values()), "scores", 1), "scores"), strict=True
        ):
            if (cell := table.cell(edge)) is None:
                raise AracError("edge_without_regulator", a=edge[0], b=edge[1])
            table.matrix[cell] = value if table.matrix[cell] == 0 else max(value, table.matrix[cell])
        between = table.matrix[:, pairs.rows]
        table.matrix[:, pairs.rows] = between + between.T
    if table.matrix.min() < 0:
        raise AracError("scores_negative")
    return table

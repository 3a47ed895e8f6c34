"""Edges by name, over a matrix of regulators × genes."""

from collections.abc import Iterable, Iterator, Mapping

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.labels import labelled_like, labels_of
from arac._support.messages import AracError, AracWarning
from arac._support.names import gene_names, named_matrix, regulator_rows
from arac._support.types import Edge, Floats, Indices, Mask


class Undirected(Edge):
    """An edge between two regulators. It equals the plain tuple, whose order is only alphabetical."""

    __slots__ = ()


class Pairs:
    """The candidate pairs, as the cells of a matrix whose rows and columns are in alphabetical order.

    Working in that order is what keeps every result free of the order in which the genes came.
    """

    def __init__(self, genes: Iterable[str], tfs: Iterable[str]) -> None:
        names = gene_names(genes)
        given_rows = regulator_rows(names, tfs)
        checks.at_most(len(given_rows) * len(names), checks.MAX_PAIRS, "too_many_pairs")
        self.gene_order = np.array(sorted(range(len(names)), key=names.__getitem__), np.intp)
        self.genes = [names[row] for row in self.gene_order]
        places = self.gene_order.argsort()[given_rows]
        self.regulator_order = places.argsort()
        self.rows: Indices = places[self.regulator_order]
        self.tfs = [self.genes[row] for row in self.rows]
        # No gene pairs with itself, and two regulators pair once.
        self.once: Mask = np.ones((len(self.rows), len(names)), bool)
        self.once[:, self.rows] = self.rows[:, None] < self.rows

    def edges(self, chosen: Mask, by: ArrayLike | None = None) -> list[Edge]:
        """The chosen cells by name: in alphabetical order, or from the largest value of `by` down."""
        row, column = np.nonzero(chosen & self.once)
        if by is not None:
            order = np.argsort(-np.asarray(by)[row, column], kind="stable")
            row, column = row[order], column[order]
        names = np.array(self.genes, object)
        return list(self.named(zip(names[self.rows[row]], names[column], strict=True)))

    def named(self, pairs: Iterable[Edge]) -> Iterator[Edge]:
        regulators = set(self.tfs)
        return (Undirected(pair) if pair[1] in regulators else pair for pair in pairs)


class EdgeScores(Mapping[Edge, float]):
    """A score for every candidate pair, read like a dictionary: `mi["MYC", "NPM1"]`, in either order.

    The scores stay in `matrix`, whose rows are `pairs.tfs` and whose columns are `pairs.genes`.
    `steps` says what was done to the table first.
    """

    def __init__(self, pairs: Pairs, matrix: Floats, steps: Iterable[AracWarning] = ()) -> None:
        self.pairs, self.matrix, self.steps = pairs, matrix, list(steps)
        self._row = {name: row for row, name in enumerate(pairs.tfs)}
        self._column = {name: column for column, name in enumerate(pairs.genes)}

    def cell(self, edge: Edge) -> tuple[int, int] | None:
        """Where the edge stands in `matrix`, or None if it is no candidate."""
        if isinstance(edge, tuple) and len(edge) == 2 and edge[0] != edge[1]:
            for a, b in sorted([edge, edge[::-1]]):
                if a in self._row and b in self._column:
                    return self._row[a], self._column[b]
        return None

    def __getitem__(self, edge: Edge) -> float:
        if (cell := self.cell(edge)) is None:
            raise KeyError(edge)
        return float(self.matrix[cell])

    def __iter__(self) -> Iterator[Edge]:
        rows, genes = zip(self.pairs.tfs, self.pairs.once, strict=True), self.pairs.genes
        return self.pairs.named((tf, genes[k]) for tf, once in rows for k in np.flatnonzero(once).tolist())

    def __len__(self) -> int:
        return int(self.pairs.once.sum())

    def __repr__(self) -> str:
        return f"<scores of {len(self):,} pairs>"


class Consensus(list[Edge]):
    """A list of edges, and what to report beside them.

    By edge: `mi` in bits, `support` (the share of the rounds that kept it), and `p_adjusted` (its MI's
    p-value, by Benjamini–Hochberg over all `n_pairs` that were tested). An edge needed MI > `thr` on the
    `n_samples`, and at least `cut` rounds. `steps` says what was done to the table first.
    """

    mi: dict[Edge, float]
    support: dict[Edge, float]
    p_adjusted: dict[Edge, float]
    thr: float
    cut: int
    n_pairs: int
    n_samples: int
    steps: list[AracWarning]

    @property
    def columns(self) -> dict[str, dict[Edge, float]]:
        """For saving a part of the list: `save_edges(path, edges[:50], **edges.columns)`."""
        return {"mi": self.mi, "support": self.support, "p_adjusted": self.p_adjusted}


def candidate_pairs(genes: Iterable[str], tfs: Iterable[str]) -> list[Edge]:
    """Every pair of a regulator and another gene, once. Two regulators stand in alphabetical order."""
    pairs = Pairs(genes, tfs)
    return pairs.edges(pairs.once)


def edge_scores(genes: Iterable[str], tfs: Iterable[str], matrix: ArrayLike) -> EdgeScores:
    """Name the cells of any score matrix, such as MI or |correlation|, for `dpi` and for scoring.

    Its rows are those of `regulator_rows(genes, tfs)`, and its columns are `genes`. Two regulators have
    two cells, and get the larger.
    """
    names = gene_names(genes)
    pairs, scores = Pairs(names, tfs), checks.finite(checks.numbers(matrix, "matrix", 2), "matrix")
    if labels_of(matrix) is not None:  # a DataFrame, whose labels decide
        regulators = [pairs.tfs[k] for k in pairs.regulator_order.argsort()]
        scores = named_matrix(regulators, matrix)[1]
        scores = named_matrix(names, labelled_like(matrix.T, scores.T))[1].T  # type: ignore[union-attr]
    if scores.shape != pairs.once.shape:
        raise AracError("scores_shape", shape=scores.shape, expected=pairs.once.shape)
    scores = scores[np.ix_(pairs.regulator_order, pairs.gene_order)]
    between = scores[:, pairs.rows]
    scores[:, pairs.rows] = np.maximum(between, between.T)
    return EdgeScores(pairs, scores)


def edge_list(edges: Iterable[Edge], argument: str) -> list[Edge]:
    """`edges` as tuples, once it is clear that each is two names."""
    given = list(edges) if isinstance(edges, Iterable) else [edges]
    for edge in given:
        is_pair = isinstance(edge, tuple | list | np.ndarray) and len(edge) == 2
        if not (is_pair and isinstance(edge[0], str) and isinstance(edge[1], str)):
            raise AracError("not_edges", name=argument, value=repr(edge)[:60])
    return [edge if isinstance(edge, tuple) else (edge[0], edge[1]) for edge in given]

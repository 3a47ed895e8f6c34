"""Adaptive partitioning (Darbellay and Vajda 1999): split a cell in four while its points are uneven."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.types import Floats
from arac.mi.information import ROUNDING, log2
from arac.mi.ranks import as_ranks

CHI2_CRITICAL = 7.815  # the 95% point of χ² with 3 degrees of freedom
MIN_POINTS = 8  # a cell with fewer is not tested


class Cell(NamedTuple):
    """A square of the partition: its sides in ranks, its depth, its points, and the test of its quarters.

    `split` says whether the method goes on to cut it, and `mi` is its share of the estimate in bits.
    """

    u0: float
    u1: float
    v0: float
    v1: float
    depth: int
    points: int
    chi2: float
    split: bool
    mi: float


def mi_adaptive(u: ArrayLike, v: ArrayLike) -> float:
    """MI in bits of two genes' ranks, from the cells that `adaptive_partition` chooses."""
    U = as_ranks(checks.pair(u, v))
    mi = sum(bits for cell, bits in _cells(U, np.sort(U)) if not cell.split) / len(U[0])
    return mi if mi > ROUNDING else 0.0


def adaptive_partition(u: ArrayLike, v: ArrayLike) -> list[list[Cell]]:
    """The partition of two genes' ranks after each depth: `[0]` is the whole square, `[-1]` the final cells.

    The first cut is always made, since a U fills the four quarters evenly. After it, a cell of at least
    8 points is cut when χ² of its quarters is over 7.815. The `mi` of the final cells adds up to
    `mi_adaptive(u, v)`.
    """
    U = as_ranks(checks.pair(u, v))
    cells = sorted((cell for cell, _ in _cells(U, np.sort(U))), key=_place)
    return [
        [cell for cell in cells if cell.depth == depth or (cell.depth < depth and not cell.split)]
        for depth in range(cells[-1].depth + 1)
    ]


def _cells(
    inside: Floats, ranks: Floats, u0: float = 0.0, v0: float = 0.0, depth: int = 0
) -> Iterator[tuple[Cell, float]]:
    """The cell with its corner at (u0, v0) and all the cells within it, each with its n × MI.

    `inside` holds the cell's points as two rows, and `ranks` all n ranks of each gene, sorted.
    """
    points, n, side = len(inside[0]), len(ranks[0]), 0.5**depth
    half = side / 2
    # How many of all the samples lie in each half of the cell's sides. Ties make the halves unequal.
    in_u = np.diff(ranks[0].searchsorted([u0, u0 + half, u0 + side]))
    in_v = np.diff(ranks[1].searchsorted([v0, v0 + half, v0 + side]))
    quarter = 2 * (inside[0] >= u0 + half) + (inside[1] >= v0 + half)

    chi2 = 0.0
    if points and (depth < 2 or side * n >= MIN_POINTS):
        observed = np.bincount(quarter, minlength=4)
        expected = points * np.outer(in_u / in_u.sum(), in_v / in_v.sum()).ravel()
        chi2 = float(((observed - expected) ** 2 / np.where(expected, expected, 1)).sum())
    split = depth == 0 or (points >= MIN_POINTS and chi2 > CHI2_CRITICAL)
    bits = points * float(log2([points, n]).sum() - log2([in_u.sum(), in_v.sum()]).sum())
    yield Cell(u0, u0 + side, v0, v0 + side, depth, points, chi2, split, bits / n), bits
    if split:
        for k, corner in enumerate(product((u0, u0 + half), (v0, v0 + half))):
            yield from _cells(inside[:, quarter == k], ranks, *corner, depth + 1)


def _place(cell: Cell) -> tuple[int, list[tuple[float, float]]]:
    """Cells are listed by depth, then by which quarter of its parent each is, then by the parents' order."""
    return cell.depth, [(cell.u0 * 2**d // 1 % 2, cell.v0 * 2**d // 1 % 2) for d in range(cell.depth, 0, -1)]

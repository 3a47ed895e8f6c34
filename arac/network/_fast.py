"""DPI for a whole matrix at once. It gives exactly what the plain loop in `pruning` gives."""

import numpy as np

from arac._support.types import Floats, Indices, Mask


def prune(M: Floats, rows: Indices, thr: float, eps: float) -> tuple[Mask, Mask]:
    """`dpi` on a matrix of regulators × genes, in which regulator r is the gene `rows[r]`."""
    passed = thr < M
    passed[np.arange(len(rows)), rows] = False
    links = np.where(passed, M, 0)
    dropped = np.zeros_like(passed)
    for r, own in enumerate(links):
        targets, thirds = np.flatnonzero(own), np.flatnonzero(own[rows])
        if len(thirds):
            # A detour is as strong as its weaker link.
            detours = links[thirds].take(targets, axis=1)
            np.minimum(detours, own[rows[thirds], None], out=detours)
            dropped[r, targets] = own[targets] < (1 - eps) * detours.max(axis=0)
    return passed & ~dropped, dropped

"""Where to put each gene in a picture of a network.

First the genes move until distances on the page resemble distances in the network (stress
majorization). Then each settles on a point of a grid where its label covers no other label and few
edges. That step compares whole numbers, so every machine gives the same picture.
"""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from arac._support.messages import AracError
from arac._support.types import Edge, Floats, Indices, Ints, Mask

Positions = dict[str, tuple[float, float]]

MAX_GENES = 200
GRID = 36  # steps across the picture; a step is about as wide as a letter
LABEL_HEIGHT = 3
CHOICES = 90  # free points tried for a gene, nearest first
CROSSING, COVERED = 250, 300  # the cost of two edges that cross, and of an edge that runs under a label


def network_layout(edges: Iterable[Edge], genes: Iterable[str] = (), seed: int = 0) -> Positions:
    """`{gene: (x, y)}` in the unit square, for the genes of `edges` and any further `genes`.

    The order and direction of the edges do not matter. Up to about 40 genes, labels do not collide even
    on a phone. Pass the result to `draw_network` to keep genes in place from one picture to the next.
    Another `seed` gives another arrangement.
    """
    pairs = {(min(a, b), max(a, b)) for a, b in edges}
    names = sorted({str(gene) for pair in pairs for gene in pair} | {str(gene) for gene in genes})
    if len(names) > MAX_GENES:
        raise AracError("layout_too_large", genes=len(names), limit=MAX_GENES)
    if len(names) < 2:
        return dict.fromkeys(names, (0.5, 0.5))
    links = tuple(sorted((names.index(a), names.index(b)) for a, b in pairs if a != b))
    points = _arrange(links, tuple(min(max(len(name), 4), 16) + 1 for name in names), seed)
    return {name: (x, y) for name, (x, y) in zip(names, points.tolist(), strict=True)}


@lru_cache(16)
def _arrange(pairs: tuple[tuple[int, int], ...], label_widths: tuple[int, ...], seed: int) -> Floats:
    links, widths = np.array(pairs, np.intp).reshape(-1, 2), np.array(label_widths, np.int32)
    size = max(GRID, math.ceil(math.sqrt(1.9 * LABEL_HEIGHT * sum(label_widths))))
    spread = _spread(_hops(links, len(widths)), seed)
    # Halfway to evenly spaced ranks, which opens up crowded places and fills the corners.
    ranks = spread.argsort(axis=0, kind="stable").argsort(axis=0, kind="stable")
    wanted = np.rint((_unit(spread) + _unit(ranks.astype(float))) / 2 * size).astype(np.int32)
    return _unit(_settle(wanted, links, widths, size).astype(float))


def _unit(points: Floats) -> Floats:
    span = np.ptp(points, axis=0)
    unit: Floats = np.divide(points - points.min(axis=0), span, out=np.full_like(points, 0.5), where=span > 0)
    return unit


def _hops(links: Indices, n: int) -> Floats:
    """Shortest paths (Floyd–Warshall). Separate parts count as a few steps apart."""
    hops = np.full((n, n), np.inf)
    hops[links[:, 0], links[:, 1]] = hops[links[:, 1], links[:, 0]] = 1
    np.fill_diagonal(hops, 0)
    for k in range(n):
        hops = np.minimum(hops, hops[:, [k]] + hops[k])
    connected = np.isfinite(hops)
    return np.where(connected, hops, max(2, 0.7 * hops[connected].max()))


def _spread(hops: Floats, seed: int) -> Floats:
    """Points whose distances fit `hops`: the best of several random starts."""
    n = len(hops)
    weight = (1 - np.eye(n)) / np.maximum(hops, 1) ** 2
    laplacian = np.diag(weight.sum(axis=1)) - weight
    solve = np.linalg.inv(laplacian + 1)
    points = np.random.default_rng(seed).random((max(2, min(6, 240 // n)), n, 2))
    for _ in range(80):
        dx, dy = (axis[:, :, None] - axis[:, None, :] for axis in (points[..., 0], points[..., 1]))
        distance = np.sqrt(dx * dx + dy * dy + 1e-12)
        push = weight * hops / distance
        points = solve @ (push.sum(axis=2)[..., None] * points - push @ points)
    stress = (weight * (distance - hops) ** 2).sum(axis=(1, 2))
    best: Floats = points[stress.round(3).argmin()].round(6)
    return best


def _settle(wanted: Ints, links: Indices, widths: Ints, size: int) -> Ints:
    """Move one gene at a time, hubs first, to the cheapest free point of the grid."""
    n = len(wanted)
    grid = np.indices((size + 1, size + 1), np.int32).reshape(2, -1).T
    points, placed = wanted.copy(), np.zeros(n, bool)
    hubs_first = np.argsort(-np.bincount(links.ravel(), minlength=n), kind="stable")
    for gene in np.tile(hubs_first, 3):
        placed[gene] = False
        taken = np.zeros((size + 1, size + 1), bool)
        reaches = (widths[placed] + widths[gene] - 1) // 2
        for (x, y), reach in zip(points[placed].tolist(), reaches.tolist(), strict=True):
            taken[max(x - reach, 0) : x + reach + 1, max(y - LABEL_HEIGHT + 1, 0) : y + LABEL_HEIGHT] = True
        free = grid if taken.all() else grid[~taken.ravel()]
        moved = ((free - wanted[gene]) ** 2).sum(axis=1)
        nearest = np.argsort(moved, kind="stable")[:CHOICES]
        cost = moved[nearest] + _clutter(gene, free[nearest], points, links, widths)
        points[gene], placed[gene] = free[nearest[cost.argmin()]], True
    return points


def _clutter(gene: int, choices: Ints, points: Ints, links: Indices, widths: Ints) -> Ints:
    """The cost of putting `gene` at each of `choices`: crossings, covered edges and cramped edges."""
    own = (links == gene).any(axis=1)
    neighbours = links[own].sum(axis=1) - gene
    a, b = points[links[~own, 0]], points[links[~own, 1]]
    here, there = choices[:, None, None], points[neighbours][:, None]  # choice × own edge × anything else
    crossings = (_side(here, there, a) * _side(here, there, b) < 0) & (
        _side(a, b, here) * _side(a, b, there) < 0
    )
    bystander = (np.arange(len(points)) != neighbours[:, None]) & (np.arange(len(points)) != gene)
    covered = (_runs_under(here, there, points, widths) & bystander).sum(axis=(1, 2))
    covered += _runs_under(a, b, here, widths[[gene]]).sum(axis=(1, 2))
    gap = np.abs(here - there)[:, :, 0]
    no_room_for_arrow = (2 * gap[..., 0] < widths[neighbours] + widths[gene] + 4) & (
        gap[..., 1] <= LABEL_HEIGHT
    )
    cost: Ints = CROSSING * crossings.sum(axis=(1, 2)) + COVERED * (covered + no_room_for_arrow.sum(axis=1))
    return cost


def _side(a: Ints, b: Ints, point: Ints) -> Ints:
    """Positive if `point` lies left of the line from a to b; in size, its distance times that length."""
    line, offset = b - a, point - a
    return line[..., 0] * offset[..., 1] - line[..., 1] * offset[..., 0]


def _runs_under(a: Ints, b: Ints, centre: Ints, width: Ints) -> Mask:
    """Whether the segment from a to b meets the label at `centre`: no axis separates the two."""
    span, offset = np.abs(b - a), np.abs(a + b - 2 * centre)
    meets: Mask = (
        (offset[..., 0] < span[..., 0] + width)
        & (offset[..., 1] < span[..., 1] + LABEL_HEIGHT)
        & (2 * np.abs(_side(a, b, centre)) < width * span[..., 1] + LABEL_HEIGHT * span[..., 0])
    )
    return meets

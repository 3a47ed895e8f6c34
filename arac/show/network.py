"""A picture of a network."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from arac._support.messages import AracError, warn
from arac._support.types import Edge
from arac.show.layout import Positions, network_layout
from arac.show.style import COLORS

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_GENES, MAX_EDGES = 40, 300
FONT_SIZE = 11.5
LINES: dict[str, dict[str, Any]] = {
    "true": {"color": COLORS["main"], "linewidth": 1.5},
    "false": {"color": COLORS["wrong"], "linewidth": 1.4, "linestyle": (0, (3.5, 2))},
    "missed": {"color": COLORS["muted"], "linewidth": 1.3, "linestyle": (0, (1, 2))},
}


def draw_network(
    edges: Iterable[Edge],
    regulators: Iterable[str],
    truth: Iterable[Edge] | None = None,
    positions: Positions | None = None,
    ax: "Axes | None" = None,
    *,
    strength: Mapping[Edge, float] | None = None,
    missed: bool = False,
    legend: Sequence[str] = (),
) -> "Axes":
    """Draw `edges`, with regulators dark and an arrow from each to its targets, and return the axes.

    Two regulators are joined without an arrow, since MI has no direction. Given `truth`, an edge that is
    not in it is red and dashed, and `missed=True` adds the true edges that were not found, dotted.
    `legend` names those kinds in that order, such as `("true", "false", "missed")`.
    `positions` comes from `network_layout`; all its genes are drawn.

    Past 40 genes or 300 edges, only the edges of greatest `strength` (such as `mi`) are drawn, or
    without it those of the largest hubs, and a warning says so.
    """
    import matplotlib.pyplot as plt
    from matplotlib.lines import Line2D

    tfs = set(regulators)
    found = _each_once(edges, tfs)
    shown = _strongest(found, strength, MAX_GENES if positions is None else len(positions))
    if len(shown) < len(found):
        warn("drawn_hubs" if strength is None else "drawn_strongest", shown=len(shown), edges=len(found))
    known = set(found if truth is None else _each_once(truth, tfs))
    kinds = {edge: "true" if edge in known else "false" for edge in shown}
    if missed:
        all_fit = len(shown) == len(found) and len(_genes(known | set(shown))) <= MAX_GENES
        in_view = _genes(known if all_fit else shown) if positions is None else set(positions)
        kinds |= {edge: "missed" for edge in sorted(known - set(found)) if in_view.issuperset(edge)}
    if positions is None:
        positions = network_layout(kinds)
    if absent := sorted(_genes(kinds) - set(positions)):
        raise AracError("no_position", names=", ".join(absent[:5]))

    if ax is None:
        _, ax = plt.subplots(figsize=(5.6, min(5.6, 2.4 + 0.12 * len(positions))), layout="constrained")
    _draw(ax, kinds, positions, tfs)
    if len(shown) < len(found):
        ax.text(1, 0, f"{len(shown):,} / {len(found):,}", transform=ax.transAxes, ha="right", va="top")
    if legend:
        lines = [Line2D([], [], **style) for style in LINES.values()][: len(legend)]
        ax.legend(lines, legend, loc="upper center", bbox_to_anchor=(0.5, 0), ncols=3, borderaxespad=0)
    return ax


def _genes(edges: Iterable[Edge]) -> set[str]:
    return {gene for edge in edges for gene in edge}


def _each_once(edges: Iterable[Edge], tfs: set[str]) -> list[Edge]:
    """Sorted edges, each with its regulator first, or else in alphabetical order."""
    pairs = (sorted(edge, key=lambda gene: (gene not in tfs, gene)) for edge in edges)
    return sorted({(a, b) for a, b in pairs if a != b})


def _strongest(edges: list[Edge], strength: Mapping[Edge, float] | None, max_genes: int) -> list[Edge]:
    if len(edges) <= MAX_EDGES and len(_genes(edges)) <= max(max_genes, MAX_GENES):
        return edges
    degree = Counter(gene for edge in edges for gene in edge)

    def weight(edge: Edge) -> float:
        if strength is None:
            return degree[edge[0]] * degree[edge[1]]
        return strength[edge] if edge in strength else strength.get(edge[::-1], 0)

    ranked = sorted(edges, key=weight, reverse=True)[:MAX_EDGES]
    while len(_genes(ranked)) > max(max_genes, MAX_GENES):
        ranked.pop()
    return sorted(ranked)


def _draw(ax: "Axes", kinds: dict[Edge, str], positions: Positions, tfs: set[str]) -> None:
    from arac.show.links import Links

    ax.set_axis_off()
    if not positions:
        return
    names, points = list(positions), np.array(list(positions.values()), float)
    span = np.where(np.ptp(points, axis=0) > 0, np.ptp(points, axis=0), 1)
    # Labels are measured in ems. The font shrinks where they would touch on these axes.
    boxes = np.array([(0.64 * len(name) + 0.7, 1.6) for name in names])
    room = np.array(ax.bbox.size) / ax.figure.dpi * 72
    apart = np.abs(points[:, None] - points) / span * room / ((boxes[:, None] + boxes) / 2)
    fits = apart.max(axis=2)[~np.eye(len(names), dtype=bool)].min(initial=FONT_SIZE)
    size = max(float(fits), 5)
    margin = np.minimum(boxes.max(axis=0) * size / 2 / room, 0.4) * span
    low, high = points.min(axis=0) - margin, points.max(axis=0) + margin
    ax.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]))

    linked, labels = _genes(edge for edge, kind in kinds.items() if kind != "missed"), {}
    for name, (x, y) in positions.items():
        plain = (COLORS["ink"], "#e9eef5") if name in linked else ("#636b7a", "#f6f7f9")
        ink, paper = ("white", COLORS["ink"]) if name in tfs else plain
        box = {"boxstyle": "round,pad=0.25,rounding_size=0.5", "facecolor": paper, "linewidth": 0}
        labels[name] = ax.text(x, y, name, size=size, color=ink, bbox=box, parse_math=False, zorder=3)
        labels[name].set(horizontalalignment="center", verticalalignment="center_baseline", in_layout=False)
    for kind, style in reversed(LINES.items()):
        if chosen := [edge for edge in kinds if kinds[edge] == kind]:
            ends = [(labels[a], labels[b]) for a, b in chosen]
            arrows = [a in tfs and b not in tfs for a, b in chosen]
            ax.add_collection(Links(ends, arrows, label=f"_{kind}", **style), autolim=False)

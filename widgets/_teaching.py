"""The teaching set and its network, drawn the same way in every widget."""

from collections.abc import Collection, Iterable

from arac import TFS, load_expr, rank_transform, true_edges
from arac.show import network_layout
from sitegen.kit import Chart, Text, links, network

GENES, X, SAMPLES = load_expr("arac_expr.bin")
U = rank_transform(X)
TRUTH = true_edges()


def network_chart(
    edges: Iterable[tuple[str, str]], title: Text | str = "", named: Collection[str] | None = None
) -> Chart:
    """`edges` against the truth. Every gene keeps its place, whichever edges are given."""
    found, places = set(edges), network_layout(TRUTH, GENES)
    missed = [edge for edge in TRUTH if edge not in found]
    lines = [
        links(places, missed, "muted", width=0.6, label=Text(en="missed", ko="놓침")),
        links(
            places,
            sorted(found - set(TRUTH)),
            "wrong",
            dashed=True,
            width=1.2,
            label=Text(en="false", ko="거짓"),
        ),
        links(places, sorted(found & set(TRUTH)), "main", width=2, label=Text(en="true", ko="참")),
    ]
    return Chart(network(places, lines, hubs=TFS, named=named), title=title, aspect=1)

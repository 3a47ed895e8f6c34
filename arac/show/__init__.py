"""Tables, network pictures and the look of figures."""

from arac.show.layout import network_layout
from arac.show.network import draw_network
from arac.show.style import COLORS, use_style
from arac.show.tables import Table, table

__all__ = [
    "table", "Table",
    "COLORS", "use_style",
    "draw_network", "network_layout",
]  # fmt: skip

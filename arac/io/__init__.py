"""Reading expression files, and writing matrices and networks."""

from arac.io.gene_lists import load_names
from arac.io.load import load_expr
from arac.io.save import save_edges, save_expr

__all__ = [
    "load_expr", "load_names",
    "save_expr", "save_edges",
]  # fmt: skip

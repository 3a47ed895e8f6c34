"""Writing a network as an edge list that Cytoscape and Excel open, and a matrix as a .bin file."""

import json
import math
import re
import struct
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from numbers import Integral, Real
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from arac._support.messages import AracError, warn
from arac._support.types import Edge
from arac.network.edges import Consensus, EdgeScores, Undirected, edge_list

Cell = str | float | None

# A .bin file is a header, the names as JSON, then the matrix. Every number is little-endian.
MAGIC = b"ARAC"
VERSION = 1
HEADER = struct.Struct("<4sIIII")  # magic, version, genes, samples, bytes of names

FORMULA = r"\s*[=+\-@]"
# Names that Excel takes for a date or a number when it opens a text file, or reads in another encoding.
CHANGED_BY_EXCEL = (
    r"(?i)(jan|feb|mar|march|apr|april|may|jun|jul|aug|sep|sept|oct|nov|dec)-?\d\d?|\d+e\d+|0\d+|.*[^\0-~].*"
)


def save_expr(path: str | Path, genes: Sequence[str], X: ArrayLike, samples: Sequence[str]) -> None:
    """Write a genes × samples matrix and its names as a .bin file, which `load_expr` reads back exactly."""
    values = np.asarray(X, dtype="<f8")
    if Path(path).suffix.lower() != ".bin":
        raise AracError("save_suffix", file=Path(path).name, suffixes=".bin")
    if values.shape != (len(genes), len(samples)):
        raise AracError("save_shape", shape=values.shape, genes=len(genes), samples=len(samples))
    names = json.dumps(
        [[str(name) for name in axis] for axis in (genes, samples)], ensure_ascii=False
    ).encode()
    Path(path).write_bytes(HEADER.pack(MAGIC, VERSION, *values.shape, len(names)) + names + values.tobytes())


def save_edges(path: str | Path, edges: Iterable[Edge], **columns: Mapping[Edge, object]) -> None:
    """Write one edge a row, under the headings `source` and `target`, as .xlsx, .csv or .tsv.

    Each keyword adds a column: `save_edges("network.xlsx", kept, mi=mi, rounds=counts)`. Without any, the
    result of `consensus` brings its own. If an edge joins two regulators, a last column `directed` says
    "no" for such edges. Prefer .xlsx, where every name stays as it is. In a text file, a name that a
    spreadsheet would run as a formula (`=A1`) gets a leading apostrophe.
    """
    file = Path(path)
    suffix = file.suffix.lower()
    if suffix not in (".xlsx", ".csv", ".tsv"):
        raise AracError("save_suffix", file=file.name, suffixes=".xlsx, .csv, .tsv")
    given: dict[str, Mapping[Edge, object]] = columns or (
        {**edges.columns} if isinstance(edges, Consensus) else {}
    )
    listed = edge_list(sorted(edges) if isinstance(edges, set | frozenset) else edges, "edges")
    regulators = {
        tf for scores in given.values() if isinstance(scores, EdgeScores) for tf in scores.pairs.tfs
    }
    directed = {
        edge: "no" if isinstance(edge, Undirected) or regulators.issuperset(edge) else "yes"
        for edge in listed
    }
    if "no" in directed.values() or isinstance(edges, Consensus):
        given = given | {"directed": given.get("directed", directed)}
    rows: list[list[Cell]] = [["source", "target", *given]]
    for a, b in listed:
        rows.append([str(a), str(b), *(_cell(one.get((a, b), one.get((b, a)))) for one in given.values())])
    if suffix == ".xlsx":
        file.write_bytes(_workbook(rows))
        return
    if at_risk := sorted({name for edge in listed for name in edge if re.fullmatch(CHANGED_BY_EXCEL, name)}):
        warn("edges_excel_converts", names=", ".join(at_risk[:5]))
    delimiter = "," if suffix == ".csv" else "\t"
    # No BOM, and quotes only where they are needed: Cytoscape would take either for a part of the name.
    file.write_bytes("".join(delimiter.join(map(_text, row)) + "\r\n" for row in rows).encode())


def _cell(value: object) -> Cell:
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        return float(value) if math.isfinite(value) else None
    return None if value is None else str(value)


def _text(cell: Cell) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else str(cell)
    text = f"'{cell}" if re.match(FORMULA, cell) else cell
    # Any delimiter is quoted, since a spreadsheet may be set to another, and would start a cell after it.
    return '"{}"'.format(text.replace('"', '""')) if re.search(r'[",;\t\r\n]', text) else text


def _workbook(rows: list[list[Cell]]) -> bytes:
    from openpyxl import Workbook

    book, out = Workbook(), BytesIO()
    sheet = book.worksheets[0]
    sheet.title = "edges"
    for i, row in enumerate(rows, 1):
        for j, value in enumerate(row, 1):
            cell = sheet.cell(i, j, value)
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
    book.save(out)
    return out.getvalue()

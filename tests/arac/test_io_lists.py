import csv

import numpy as np
import pytest

from arac.io import save_edges
from arac.messages import AracWarning


@pytest.mark.parametrize(("name", "delimiter"), [("net.csv", ","), ("net.tsv", "\t")])
def test_a_text_edge_list_holds_no_formula(tmp_path, name, delimiter):
    edges = [("=A1", "유전자"), ("MYC", 'a,"b')]
    save_edges(
        tmp_path / name, edges, mi={edges[0]: np.float64(-0.5)}, rounds=dict.fromkeys(edges, np.intp(7))
    )
    rows = list(csv.reader((tmp_path / name).read_text("utf-8-sig").splitlines(), delimiter=delimiter))
    assert rows == [
        ["source", "target", "mi", "rounds"],
        ["'=A1", "유전자", "-0.5", "7"],
        ["MYC", 'a,"b', "", "7"],
    ]


def test_a_workbook_keeps_every_name_as_text(tmp_path):
    from openpyxl import load_workbook

    save_edges(tmp_path / "net.xlsx", [("=A1", "SEPT2")], mi={("=A1", "SEPT2"): 0.5})
    cells = load_workbook(tmp_path / "net.xlsx").active[2]
    assert [(cell.value, cell.data_type) for cell in cells] == [("=A1", "s"), ("SEPT2", "s"), (0.5, "n")]


def test_a_text_edge_list_warns_of_names_that_excel_converts(tmp_path):
    with pytest.warns(AracWarning, match="SEPT2"):
        save_edges(tmp_path / "net.csv", [("MYC", "SEPT2")])

import csv

import numpy as np
import pytest

import arac
from arac._support.messages import AracWarning
from arac.io import save_edges


@pytest.mark.parametrize(("name", "delimiter"), [("net.csv", ","), ("net.tsv", "\t")])
@pytest.mark.filterwarnings("ignore:Excel changes")
def test_a_text_edge_list_holds_no_formula(tmp_path, name, delimiter):
    edges = [("=A1", "유전자"), ("MYC", 'a,"b')]
    save_edges(
        tmp_path / name, edges, mi={edges[0]: np.float64(-0.5)}, rounds=dict.fromkeys(edges, np.intp(7))
    )
    rows = list(csv.reader((tmp_path / name).read_text("utf-8").splitlines(), delimiter=delimiter))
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


def saved(tmp_path, edges, **columns):
    save_edges(tmp_path / "net.csv", edges, **columns)
    return list(csv.DictReader((tmp_path / "net.csv").read_text("utf-8").splitlines()))


@pytest.mark.parametrize(("name", "delimiter"), [("net.csv", ","), ("net.tsv", "\t")])
def test_a_reader_that_only_splits_lines_finds_the_headings_and_names(tmp_path, name, delimiter):
    with pytest.warns(AracWarning, match="TNF-α"):
        save_edges(tmp_path / name, [("MYC", "TNF-α")])
    lines = (tmp_path / name).read_bytes().decode().splitlines()
    assert [line.split(delimiter) for line in lines] == [["source", "target"], ["MYC", "TNF-α"]]


def test_a_name_cannot_start_a_cell_in_a_spreadsheet_set_to_another_delimiter(tmp_path):
    save_edges(tmp_path / "net.tsv", [("a;=1", "b,=1")])
    assert (tmp_path / "net.tsv").read_text().splitlines()[1] == '"a;=1"\t"b,=1"'


def test_a_value_is_found_with_its_pair_the_other_way_round(tmp_path):
    assert saved(tmp_path, [("MYC", "E2F1")], rounds={("E2F1", "MYC"): 9})[0]["rounds"] == "9"


def test_a_consensus_is_saved_with_its_evidence_and_claims_no_direction_between_regulators(tmp_path):
    genes, X, _ = arac.load_expr("arac_expr.bin")
    edges, counts = arac.consensus(genes, X, arac.TFS, 20), arac.bootstrap_counts(genes, X, arac.TFS, 20)
    network = arac.aracne(genes, arac.rank_transform(X), arac.TFS)
    rows = {(row["source"], row["target"]): row for row in saved(tmp_path, edges)}
    assert list(rows) == edges
    for edge, row in rows.items():
        assert list(row) == ["source", "target", "mi", "support", "p_adjusted", "directed"]
        assert (float(row["mi"]), float(row["support"])) == (network.mi[edge], counts[edge] / 20)
        assert 0 <= float(row["p_adjusted"]) < 0.01
        assert row["directed"] == ("no" if edge[1] in arac.TFS else "yes")
    between = ("E2F1", "MYC")
    for chosen in (edges, network.kept, counts, network.mi, arac.top_edges(network.mi, 30)):
        assert saved(tmp_path, [edge for edge in chosen if edge == between])[0]["directed"] == "no"
    assert saved(tmp_path, [between], mi=network.mi)[0]["directed"] == "no"

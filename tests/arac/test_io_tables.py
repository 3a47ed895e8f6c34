import gzip
import unicodedata
import warnings
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arac._support.messages import AracError
from arac.io import load_expr
from arac.io._table import limits

GENES, SAMPLES = ["TP53", "MYC", "HLA-A"], ["환자1", "환자2", "B 3"]
X = [[1.5, 2.25, 1234.5], [-4, 0.5, 6], [7, 8.125, 0]]
CLEAN = "gene,환자1,환자2,B 3\nTP53,1.5,2.25,1234.5\nMYC,-4,0.5,6\nHLA-A,7,8.125,0\n"
TABS, EUROPEAN = CLEAN.replace(",", "\t"), CLEAN.replace(",", ";").replace(".", ",")


def each_line(change, text=CLEAN):
    return "".join(change(i, line) + "\n" for i, line in enumerate(text.splitlines()))


def annotated(headings, cells):
    return each_line(lambda i, line: line.replace("\t", f"\t{cells if i else headings}\t", 1), TABS)


GEO = (
    '!Series_title\t"x"\n!Sample_age\t"1"\t"2"\t"3"\n!series_matrix_table_begin\n{}!series_matrix_table_end\n'
)
SAVED_AS = {
    "clean": CLEAN,
    "tabs": TABS,
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": TABS.replace("\n", "\r\n").encode("utf-16"),
    "cp949": CLEAN.encode("cp949"),
    "hangul in pieces": unicodedata.normalize("NFD", CLEAN),
    "bare CR": CLEAN.replace("\n", "\r"),
    "gzip": gzip.compress(CLEAN.encode()),
    "decimal commas": EUROPEAN,
    "sep line": "sep=;\n" + EUROPEAN,
    "grouped thousands": CLEAN.replace("1234.5", '"1,234.5"'),
    "European thousands": EUROPEAN.replace("1234,5", "1.234,5"),
    "title": "Study 7, liver\nExported,2024-01-05,,\n,,,\n" + CLEAN,
    "group row": ",ctrl,ctrl,drug\n" + CLEAN,
    "wrapped heading": CLEAN.replace("B 3", '"B\n3"'),
    "header behind #": "# made by hand\n#" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "empty columns": each_line(lambda i, line: f",{line},,"),
    "stray spaces": CLEAN.replace(",", " ,\u00a0"),
    "all quoted": each_line(lambda i, line: '"' + line.replace(",", '","') + '"'),
    "typeset minus, exponent": CLEAN.replace("-4", "−4").replace("0.5", "5E-1"),
    "footer and total": CLEAN + "Total,1,2,3\nSource: our lab\n",
    "header twice": CLEAN.replace("MYC", "gene,환자1,환자2,B 3\nMYC"),
    "row numbers": each_line(lambda i, line: f"{i or ''},{line}"),
    "names last": each_line(lambda i, line: "{2},{0}".format(*line.partition(","))),
    "note column": each_line(lambda i, line: line + (',"a, b"' if i else ",note")),
    "write.table": '"환자1" "환자2" "B 3"\n"TP53" 1.5 2.25 1234.5\n"MYC" -4 0.5 6\n"HLA-A" 7 8.125 0\n',
    "GEO": GEO.format(TABS.replace("gene", '"ID_REF"')),
    "GCT 1.2": "#1.2\n3\t3\n" + annotated("Description", "7"),
    "GCT 1.3": "#1.3\n3\t3\t2\t1\n" + annotated("a\tb", "7\tx").replace("TP53", "dose\t\t\t1\t2\t3\nTP53"),
    "featureCounts": "# Program:featureCounts\n"
    + annotated("Chr\tStart\tEnd\tStrand\tLength", "1\t5\t9\t+\t4"),
    "samples in rows": "id,TP53,MYC,HLA-A\n환자1,1.5,-4,7\n환자2,2.25,0.5,8.125\nB 3,1234.5,6,0\n",
}


@pytest.fixture
def load(tmp_path):
    def load(content, **options):
        file = tmp_path / "table.csv"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            genes, X, samples = load_expr(file, **options)
        assert all(set(w.message.translations) == {"en", "ko"} for w in caught)
        load.codes = [w.message.code for w in caught]
        return genes, X.tolist(), samples

    return load


@pytest.fixture
def workbook(tmp_path):
    def workbook(**sheets):
        from openpyxl import Workbook

        book = Workbook()
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "book.xlsx")
        return (tmp_path / "book.xlsx").read_bytes()

    return workbook


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_people_save_it_gives_the_clean_matrix(load, way):
    assert load(SAVED_AS[way]) == (GENES, X, SAMPLES)


def test_a_clean_file_gives_no_warning(load):
    for text in (CLEAN, "#1.2\n1\t2\nid\tDescription\ta\tb\nx\ty\t1\t2\n"):
        load(text)
        assert load.codes == []


@pytest.mark.parametrize(
    ("content", "code", "says"),
    [
        ("", "table_empty", "no table"),
        ("gene,a,b\n", "table_empty", "no table"),
        (CLEAN.partition("\n")[2], "table_no_header", "line 1"),
        ("a,b\n1.5,2\n2.5,3\n", "table_no_names", '"a"'),
        ("a,b\n1,2\n2,3\n", "table_no_names", '"a"'),
        (CLEAN.replace("0.5", "O.5"), "cell_not_number", r"line 3, column 3 \(MYC, 환자2\)"),
        (CLEAN.replace("0.5", "1_0"), "cell_not_number", "1_0"),
        (CLEAN.replace("0.5", "-Inf"), "cell_infinite", "logarithm of 0"),
        (TABS.replace("0.5", "0,5"), "cell_mixed_marks", "line 3"),
        (EUROPEAN.replace("8,125", "8.125"), "cell_ambiguous", "8.125"),
        ("gene\ta\tb\nA\t1,234\t5\nB\t7\t2,500\n", "cell_ambiguous", "line 2, column 2"),
        ("gene;a;b\nA;1.234;5\nB;7;2.500\n", "cell_ambiguous", "decimal="),
        ("gene\ta\tb\nA\t1.234\t5\nB\t7\t2.500\n", "cell_ambiguous", "1.234"),
        (CLEAN.replace("0.5", "0,5"), "row_width", "line 3"),
        (CLEAN[:-3], "row_width", "line 4"),
        (CLEAN.replace(",B 3", ""), "table_short_header", "3 cells"),
        (CLEAN.replace("환자2", ""), "column_unnamed", "column 3"),
        ("sample,a,b\nc,1,2\nd,4,3\n", "table_which_way", "genes_in"),
        (GEO.format("ID_REF\tGSM1\n"), "geo_empty", "supplementary"),
        (SAVED_AS["GEO"][:-30], "file_damaged", "cut short"),
        (SAVED_AS["GCT 1.2"].replace("3\t3", "4\t3"), "gct_size", "4 × 3"),
        (SAVED_AS["gzip"][:-12], "file_damaged", "cut short"),
        (b"PK\x03\x04 and no more", "file_damaged", "damaged"),
        (b"\xd0\xcf\x11\xe0", "file_old_excel", "xlsx"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "file_not_text", "not a text file"),
        ("gene,a,b\nA,1,1\nB,2,2\n", "nothing_left", "constant"),
    ],
)
def test_an_unclear_file_is_refused_with_its_cause(load, content, code, says):
    with pytest.raises(AracError, match=says) as error:
        load(content)
    assert error.value.code == code
    assert error.value.translations["ko"]


def test_options_settle_what_is_ambiguous(load):
    text = "gene\ta\tb\nA\t1,234\t5\nB\t7\t2,500\n"
    assert load(text, decimal=".")[1] == [[1234, 5], [7, 2500]]
    assert load(text, decimal=",")[1] == [[1.234, 5], [7, 2.5]]
    assert load("sample,a,b\nc,1,2\nd,4,3\n", genes_in="columns") == (
        ["a", "b"],
        [[1, 4], [2, 3]],
        ["c", "d"],
    )
    assert load("id,symbol,a,b\nE1,A,1,2\nE2,B,4,3\n", name_column="symbol")[0] == ["A", "B"]


@pytest.mark.parametrize("corner", ["", "id", "genotype", "gene"])
@pytest.mark.parametrize("spread_of_levels", [0, 3])
def test_a_tall_table_of_samples_with_no_clue_in_its_names_is_questioned(load, corner, spread_of_levels):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(60, 8)) + spread_of_levels * rng.normal(size=8)
    text = as_csv([f"liver{i}" for i in range(60)], X).replace("S", "abc").replace("gene", corner)
    with pytest.raises(AracError, match="genes_in"):
        load(text)
    assert load(text, genes_in="columns")[1] == X.T.tolist()
    assert load.codes == []


def test_a_long_workbook_keeps_every_value_gap_and_date_in_place(load, workbook):
    rng = np.random.default_rng(0)
    X = rng.integers(-999, 999, (30, 30)) / 16
    X[rng.random(X.shape) < 0.05] = np.nan
    rows = [[7000 + i, *(None if np.isnan(x) else x for x in row)] for i, row in enumerate(X.tolist())]
    rows[-1][0] = datetime(2024, 9, 2)
    content = workbook(data=[["gene", *(f"S{j}" for j in range(30))], *rows[:9], [], *rows[9:]])
    genes, Y, _ = load(content, mend=False, name_column="gene")
    assert genes == [*map(str, range(7000, 7029)), "2024-09-02"]
    assert np.array_equal(Y, X, equal_nan=True)


def test_a_fault_in_a_workbook_is_placed_by_its_row_number(load, workbook):
    rows = [[], [], ["gene", "a", "b"], ["A", 1, 2], [], ["B", 3, "x"], ["C", 4, 5]]
    with pytest.raises(AracError, match="line 6, column 3"):
        load(workbook(data=rows))


def test_names_may_be_numbers(load):
    assert load("Entrez ID,0,6,12\n7157,1,2,4\n4609,3,2,1\n")[::2] == (["7157", "4609"], ["0", "6", "12"])


def test_a_workbook_is_read_from_its_sheet_of_numbers(load, workbook):
    rows = [["Title"], [], ["gene", *SAMPLES], *([gene, *row] for gene, row in zip(GENES, X, strict=True))]
    content = workbook(notes=[["About", 2024]], data=[*rows, [datetime(2024, 9, 2), 1, "2", 3]])
    assert load(content) == ([*GENES, "SEPT2"], [*X, [1, 2, 3]], SAMPLES)
    assert load.codes == ["sheet_chosen", "dates_restored"]
    with pytest.raises(AracError, match="notes, data"):
        load(content, sheet="other")


def test_dates_become_genes_again_unless_two_genes_could_be_meant(load):
    names = ["2-Sep", "Mar-05", "9월 7일", "1-Mar", "1-Mar", "MARCH6"]
    genes, _, _ = load("gene,a,b\n" + "".join(f"{name},1,2\n" for name in names), genes_in="rows")
    assert genes == ["SEPT2", "MARCH5", "SEPT7", "1-Mar", "1-Mar (2)", "MARCH6"]
    assert load.codes == ["dates_restored", "dates_kept"]
    assert load("gene,a,b\nMyc,1,2\nActb,1,2\n2-Sep,1,2\n")[0][-1] == "Sept2"


def test_repeated_constant_and_unnamed_rows_are_dealt_with(load):
    text = "gene,a,a\nA,1,2\nA,5,4\nA,9,9\n,1,2\nB,0,1\n__no_feature,7,8\n"
    assert load(text) == (["A", "B"], [[5, 4], [0, 1]], ["a", "a (2)"])
    assert load.codes == [
        "samples_repeated",
        "rows_unnamed",
        "rows_summary",
        "genes_constant",
        "genes_repeated",
    ]
    assert len(load(text, mend=False)[0]) == 6


def test_one_sample_is_not_taken_for_constant_genes(load):
    assert load("Geneid\ta.bam\nA\t17\nB\t0\n") == (["A", "B"], [[17], [0]], ["a.bam"])


def as_csv(genes, X):
    rows = [",".join([gene, *map(repr, row)]) for gene, row in zip(genes, X.tolist(), strict=True)]
    return "\n".join(["gene," + ",".join(f"S{j}" for j in range(X.shape[1])), *rows])


def test_mostly_missing_genes_and_samples_go_and_small_gaps_are_filled(load):
    X = np.random.default_rng(0).normal(size=(5, 11))
    X[:4, 10] = X[0, :5] = X[1, 0] = np.nan
    genes, Y, samples = load(as_csv("ABCDE", X).replace("nan", "NA", 3).replace("nan", "", 3))
    assert (genes, len(samples)) == (list("BCDE"), 10)
    assert load.codes == ["samples_missing", "genes_missing", "values_filled"]
    assert Y[0][0] in X[1, 1:10]
    assert Y[1:] == X[2:, :10].tolist()


def test_gaps_in_the_same_samples_do_not_link_genes(load):
    X, genes = np.random.default_rng(0).normal(size=(50, 500)), [f"G{i}" for i in range(50)]
    X[:20, :100] = np.nan
    Y = np.array(load(as_csv(genes, X))[1])
    off_centre = np.abs(Y[:20])  # filling with a median would make these correlate at about 0.26
    assert abs(np.corrcoef(off_centre)[np.triu_indices(20, 1)].mean()) < 0.02
    assert load(as_csv(genes[::-1], X[::-1]))[1][::-1] == Y.tolist()


def test_a_fault_deep_in_a_long_file_is_placed_exactly(load):
    rows = as_csv([f"G{i}" for i in range(900)], np.arange(36000).reshape(900, 40)).split("\n")
    rows[777] = rows[777].rpartition(",")[0] + ",x"
    with pytest.raises(AracError, match=r"line 778, column 41 \(G776, S39\)"):
        load("\n".join(rows))


def test_input_past_a_limit_is_refused(load, workbook, monkeypatch, tmp_path):
    workbook(data=[["gene", "a"]])
    with ZipFile(tmp_path / "book.xlsx", "a", ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(10**6))
    monkeypatch.setattr(limits, "MAX_MB", 0.1)
    monkeypatch.setattr(limits, "MAX_VALUES", 8)
    for content in (
        b"1" * 200_000,
        gzip.compress(bytes(10**7)),
        (tmp_path / "book.xlsx").read_bytes(),
        CLEAN,
    ):
        with pytest.raises(AracError, match="limit"):
            load(content)


@pytest.mark.filterwarnings("ignore::arac.AracWarning")
@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.sampled_from([text for text in SAVED_AS.values() if isinstance(text, str)]), st.data())
def test_a_mistyped_file_loads_or_gets_a_message(tmp_path_factory, text, data):
    at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 30))
    file = tmp_path_factory.getbasetemp() / "mistyped.csv"
    file.write_bytes(
        (text[:at] + data.draw(st.text(',;\t\n" .1e#가', max_size=4)) + text[at + cut :]).encode()
    )
    try:
        genes, X, samples = load_expr(file)
    except AracError as error:
        assert file.name in str(error)
    else:
        assert X.shape == (len(set(genes)), len(set(samples)))
        assert np.isfinite(X).all()


def test_a_gene_missing_in_exactly_a_fifth_of_the_samples_stays(load):
    text = "gene,a,b,c,d,e\nTP53,1,2,3,4,NA\nMYC,NA,NA,3,4,5\nB2M,1,2,3,4,5\n"
    assert load(text)[0] == ["TP53", "B2M"]


@pytest.mark.parametrize("names", [["CO₂ ¼", "CO₂ ½", "−1 –"], ["TNF-α", "IL-1β", "µ±²"]])
@pytest.mark.parametrize("rows", [3, 40])
def test_symbols_in_utf8_names_are_never_garbled(load, names, rows):
    body = "".join(f"{names[i % 3]}x{i},{i + 0.5},{i + 1.5},{i + 2.5}\n" for i in range(rows))
    assert load(f"gene,{','.join(names)}\n{body}")[2] == names


@pytest.mark.parametrize("form", ["%d", "%.3f", "%.17g", "%.6e"])
@pytest.mark.parametrize(("delimiter", "mark"), [(",", "."), (";", ","), (" ", ".")])
def test_numbers_have_the_same_bits_as_float(load, form, delimiter, mark):
    cells = [[form % x for x in row] for row in np.random.default_rng(1).normal(0, 3000, (50, 4)).tolist()]
    rows = [["gene", "S1", "S2", "S3", "S4"], *([f"G{i}", *row] for i, row in enumerate(cells))]
    text = "\n".join(delimiter.join(row).replace(".", mark) for row in rows)
    assert load(text)[1] == [list(map(float, row)) for row in cells]

"""Which cells of a table are genes, which are samples, and which are neither."""

import re
import warnings

import numpy as np
import pytest

from arac import data
from arac._support.messages import AracError, AracWarning
from arac.io import load_expr, load_names, save_expr
from arac.io._table import limits

pytestmark = pytest.mark.filterwarnings("ignore::arac.AracWarning")

G, S = 120, 24
RNG = np.random.default_rng(0)
SYMBOLS = ["".join(RNG.choice(list("ABCDFHKLMNPRT"), 4)) + str(i % 9 + 1) for i in range(G)]
ENSEMBL, SAMPLES = [f"ENSG{i:011d}" for i in range(G)], [f"liver_{j}" for j in range(S)]
COUNTS = RNG.poisson(RNG.lognormal(5, 1.5, (G, 1)) * RNG.lognormal(0, 0.4, S) * RNG.gamma(9, 1 / 9, (G, S)))
TABLES = {"counts": COUNTS, "logs": np.log2(COUNTS + 1.5), "noise": RNG.normal(size=(G, S))}


@pytest.fixture
def write(tmp_path):
    def write(rows, X, columns, corner="gene", encoding="utf-8"):
        body = [[row, *values] for row, values in zip(rows, np.asarray(X).tolist(), strict=True)]
        lines = [line[corner is None :] for line in [[corner, *columns], *body]]
        text = "".join("\t".join(map(str, line)) + "\n" for line in lines)
        (tmp_path / "table.tsv").write_bytes(text.encode(encoding))
        return tmp_path / "table.tsv"

    return write


def advice(message, argument):
    """The argument as a user would paste it from the message, which is the same in both languages."""
    english, korean = (re.search(rf'{argument}=(\[.*?\]|".*?")', t)[1] for t in message.translations.values())
    assert english == korean
    return {argument: eval(english)}


def refusal(file, code, **options):
    with pytest.raises(AracError) as error:
        load_expr(file, **options)
    assert error.value.code == code
    return error.value


def is_table(found, genes, X, samples):
    return found[::2] == (genes, samples) and np.array_equal(found[1], X)


@pytest.mark.parametrize(
    "heading",
    [
        "start_position",
        "TSS",
        "Gene start (bp)",
        "gc_content",
        "Fold change",
        "avg",
        "avg_log2FC",
        "p_val_adj",
        "Detection Pval",
    ],
)
def test_a_known_annotation_is_no_sample_on_either_side(write, heading):
    X, samples = np.column_stack([COUNTS[:, 0], COUNTS]), [heading, *SAMPLES]
    assert is_table(load_expr(write(ENSEMBL, X, samples)), ENSEMBL, COUNTS, SAMPLES)
    assert load_expr(write(ENSEMBL, X, samples), keep=[heading])[2] == samples
    assert is_table(load_expr(write(samples, X.T, ENSEMBL)), ENSEMBL, COUNTS, SAMPLES)


ANNOTATIONS = {
    "locus": RNG.integers(10**4, 10**8, G),
    "conservation": RNG.random(G),
    "effect": RNG.normal(size=G),
    "exons": RNG.integers(1, 30, G),
    "size": RNG.lognormal(7, 1, G).round(),
}


@pytest.mark.parametrize(
    ("kind", "heading"), [(k, h) for k in TABLES for h in ANNOTATIONS if (k, h) != ("noise", "effect")]
)
def test_an_unknown_annotation_is_told_by_its_values(write, kind, heading):
    file = write(ENSEMBL, np.column_stack([TABLES[kind], ANNOTATIONS[heading]]), [*SAMPLES, heading])
    error = refusal(file, "samples_doubtful")
    assert is_table(load_expr(file, **advice(error, "leave_out")), ENSEMBL, TABLES[kind], SAMPLES)
    assert load_expr(file, keep=[heading])[2] == [*SAMPLES, heading]
    refusal(file, "samples_doubtful", leave_out=["liver_3"])


def test_a_score_beside_every_sample_is_asked_about(write):
    X = np.stack([TABLES["logs"], RNG.random((G, S))], axis=2).reshape(G, -1)
    file = write(ENSEMBL, X, [name + end for name in SAMPLES for end in ("", ".quality")])
    options = advice(refusal(file, "samples_doubtful"), "leave_out")
    assert is_table(load_expr(file, **options), ENSEMBL, TABLES["logs"], SAMPLES)


@pytest.mark.parametrize("kind", TABLES)
def test_samples_with_names_of_their_own_are_not_asked_about(write, kind):
    names = [symbol.lower()[:4] for symbol in SYMBOLS[:S]]
    assert is_table(load_expr(write(ENSEMBL, TABLES[kind], names)), ENSEMBL, TABLES[kind], names)


def test_age_rin_and_batch_are_no_genes(write):
    extra = np.column_stack([RNG.integers(20, 80, S), RNG.uniform(6, 10, S), np.arange(S) % 3])
    X, genes = np.column_stack([extra, COUNTS.T]), ["age", "RIN", "batch", *SYMBOLS]
    assert is_table(load_expr(write(SAMPLES, X, genes), genes_in="columns"), SYMBOLS, COUNTS, SAMPLES)
    assert is_table(load_expr(write(genes, X.T, SAMPLES)), SYMBOLS, COUNTS, SAMPLES)


@pytest.mark.parametrize("genes", [SYMBOLS, ENSEMBL, [symbol.capitalize() for symbol in SYMBOLS]])
@pytest.mark.parametrize(
    ("heading", "values"),
    [
        ("purity", RNG.random(S)),
        ("Ischemic time", RNG.random(S)),
        ("ECOG", np.arange(S) % 4),
        ("흡연", np.arange(S) % 2),
    ],
)
def test_an_unknown_fact_about_the_samples_is_asked_about(write, genes, heading, values):
    file = write(SAMPLES, np.column_stack([TABLES["logs"].T, values]), [*genes, heading])
    options = advice(refusal(file, "genes_doubtful", genes_in="columns"), "leave_out")
    assert is_table(load_expr(file, genes_in="columns", **options), genes, TABLES["logs"], SAMPLES)


@pytest.mark.parametrize(
    "last", ["tAKR", "psiTPTE22", "Y_RNA", "hsa-mir-21", "C1orf112", "ERCC-00002", "GC", "mt-Cytb", "TGFβ"]
)
def test_real_genes_with_unusual_names_stay(write, last):
    assert load_expr(write([*SYMBOLS[1:], last], COUNTS, SAMPLES))[0][-1] == last


def test_leave_out_drops_samples_and_genes_whatever_they_hold(write, tmp_path):
    spoilt = COUNTS.astype(object)
    spoilt[5, 0] = spoilt[0, 7] = "failed"
    save_expr(tmp_path / "x.bin", ENSEMBL, COUNTS, SAMPLES)
    options, rest = {"leave_out": ["liver_0", ENSEMBL[0]]}, (ENSEMBL[1:], COUNTS[1:, 1:], SAMPLES[1:])
    assert is_table(load_expr(write(ENSEMBL, spoilt, SAMPLES), **options), *rest)
    assert is_table(load_expr(write(SAMPLES, spoilt.T, ENSEMBL), **options), *rest)
    assert is_table(load_expr(tmp_path / "x.bin", **options), *rest)
    refusal(write(ENSEMBL, COUNTS, SAMPLES), "leave_out_not_found", leave_out=["liver_99"])


def test_a_repeated_or_unnamed_sample_can_be_left_out(write):
    file = write(ENSEMBL, COUNTS[:, :4], ["a", "b", "a", ""])
    blank = advice(refusal(file, "column_unnamed"), "leave_out")["leave_out"]
    assert is_table(
        load_expr(file, leave_out=[*blank, "a (2)"], mend=False), ENSEMBL, COUNTS[:, :2], ["a", "b"]
    )


def test_numbers_as_headings_are_confirmed_by_an_argument(write):
    file = write(ENSEMBL, COUNTS[:, :3], [0, 6, 12], corner="hours")
    assert load_expr(file, **advice(refusal(file, "table_no_header"), "name_column"))[2] == ["0", "6", "12"]


@pytest.mark.parametrize("kind", TABLES)
@pytest.mark.parametrize("n_genes", [12, G])
@pytest.mark.parametrize("genes", [SYMBOLS, [f"b{i:04d}" for i in range(G)]])
def test_a_corner_that_says_gene_does_not_make_samples_genes(write, kind, n_genes, genes):
    refusal(write(SAMPLES, TABLES[kind][:n_genes].T, genes[:n_genes]), "table_which_way")


@pytest.mark.parametrize("genes", [SYMBOLS, ENSEMBL, [f"b{i:04d}" for i in range(G)]])
def test_a_leftover_genes_in_does_not_make_samples_genes(write, genes):
    file = write(genes, COUNTS, SAMPLES)
    error = refusal(file, "genes_in_contradicted", genes_in="columns")
    assert is_table(load_expr(file), genes, COUNTS, SAMPLES)
    assert load_expr(file, genes_in="columns", **advice(error, "known_gene"))[0] == SAMPLES


@pytest.mark.parametrize("kind", TABLES)
@pytest.mark.parametrize(
    ("genes", "side"), [([f"G{i}" for i in range(G)], None), (["SETX", *SYMBOLS[1:]], "columns")]
)
def test_samples_with_no_names_are_numbered(write, kind, genes, side):
    file, numbered = write(SAMPLES, TABLES[kind].T, genes, corner=None), [f"sample {j + 1}" for j in range(S)]
    assert is_table(load_expr(file, genes_in=side), genes, TABLES[kind], numbered)
    assert load_expr(file, genes_in=side, leave_out="sample 1")[2] == numbered[1:]


def test_genes_with_no_names_are_not_taken_for_samples(write):
    file = write(ENSEMBL, COUNTS, [f"S{j}" for j in range(S)], corner=None)
    refusal(file, "table_no_names", genes_in="columns")


@pytest.mark.parametrize("heading", ["gene_name", "Description"])
def test_symbols_beside_identifiers_are_pointed_out_and_can_be_used(write, heading):
    symbols = [*SYMBOLS[:-2], "", SYMBOLS[0]]
    X = np.vstack([COUNTS[:-1], COUNTS[0] + 1])
    file = write(ENSEMBL, np.column_stack([symbols, X]), [heading, *SAMPLES], corner="gene_id")
    with pytest.warns(AracWarning) as caught:
        assert load_expr(file)[0] == ENSEMBL
    (hint,) = (w.message for w in caught if w.message.code == "symbols_beside")
    found = load_expr(file, **advice(hint, "name_column"))
    assert is_table(found, [*SYMBOLS[1:-2], SYMBOLS[0]], np.vstack([X[1:-2], X[-1]]), SAMPLES)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp949", name) for name in ("TNF-α", "IL-1β", "정상1", "간", "37℃", "A형", "WT군")]
    + [("cp1252", name) for name in ("café", "µg", "Müller", "Größe", "°C", "±SD", "AÇÃO", "ação", "it’s")],
)
def test_one_word_that_is_not_ascii_is_read_right(write, encoding, name):
    assert load_expr(write(ENSEMBL, COUNTS, [name, *SAMPLES[1:]], encoding=encoding))[2][0] == name


@pytest.mark.parametrize("title", ["regulators", "전사인자", "Sheet2"])
@pytest.mark.parametrize("list_first", [False, True])
def test_one_workbook_gives_the_table_and_the_list(tmp_path, title, list_first):
    from openpyxl import Workbook

    book, file = Workbook(), tmp_path / "study.xlsx"
    for gene, row in zip(["gene", *SYMBOLS[:9]], [SAMPLES, *COUNTS[:9].tolist()], strict=True):
        book.active.append([gene, *row])
    sheet = book.create_sheet(title, 0 if list_first else 1)
    for gene in SYMBOLS[:3]:
        sheet.append([gene])
    book.save(file)
    assert (load_expr(file)[0], load_names(file)) == (SYMBOLS[:9], SYMBOLS[:3])
    book.create_sheet("TFs" if title != "Sheet2" else "Sheet3").append(["MYC"])
    book.save(file)
    with pytest.raises(AracError, match="sheet="):
        load_names(file)
    assert load_names(file, sheet=title) == SYMBOLS[:3]


def test_a_slow_workbook_shows_its_progress(tmp_path, monkeypatch, capsys):
    from openpyxl import Workbook

    book = Workbook(write_only=True)  # which states no size
    sheet = book.create_sheet()
    for gene, row in zip(["gene", *ENSEMBL], [SAMPLES, *COUNTS.tolist()], strict=True):
        sheet.append([gene, *row])
    book.save(tmp_path / "x.xlsx")
    monkeypatch.setattr("arac._support.progress.QUIET_SECONDS", 0)
    with warnings.catch_warnings(action="error", category=AracWarning):
        assert is_table(load_expr(tmp_path / "x.xlsx"), ENSEMBL, COUNTS, SAMPLES)
    assert "load_expr" in capsys.readouterr().err


@pytest.mark.native
def test_a_cohort_is_within_the_limits_outside_the_browser():
    assert limits.MAX_VALUES > 20_000 * 2_700
    assert 20_000 * 2_700 * len("0.12345678901234567,") < limits.MAX_MB * 10**6


def test_the_real_samples_of_b_subtilis_are_not_asked_about(write):
    real = data.bsubtilis()
    assert is_table(load_expr(write(real.genes, real.X, real.samples)), real.genes, real.X, real.samples)

import pytest

from arac._support.messages import AracError
from arac.io import load_names


@pytest.mark.filterwarnings("ignore::arac.AracWarning")
@pytest.mark.parametrize(
    "content",
    [
        b"MYC\nTP53\nSEPT2",
        b"# from a paper\r\nTF\r\n MYC \r\n\r\nTP53\r\nMYC\r\n2-Sep\r\n",
        "전사인자\nMYC\nTP53\n9월 2일\n".encode("cp949"),
        "MYC\nTP53\nSEPT2\n".encode("utf-16"),
        b"MYC, TP53,\nSEPT2",
        b"MYC TP53 SEPT2",
        b"['MYC', 'TP53', 'SEPT2']",
        b"1. MYC\n2. TP53\n3. SEPT2\n",
        b"Chosen for the liver study\nMYC\nTP53\nSEPT2\n",
        b'"","x"\n"1","MYC"\n"2","TP53"\n"3","SEPT2"\n',
        b'"x"\n"1" "MYC"\n"2" "TP53"\n"3" "SEPT2"\n',
        b"Ensembl ID\tHGNC symbol\tFamily\nE1\tMYC\tbHLH\nE2\tTP53\tp53\nE3\tSEPT2\t\n",
    ],
)
def test_a_list_of_names_as_people_save_it(tmp_path, content):
    (tmp_path / "tfs.txt").write_bytes(content)
    assert load_names(tmp_path / "tfs.txt") == ["MYC", "TP53", "SEPT2"]


def test_a_table_of_names_needs_its_column_named(tmp_path):
    (tmp_path / "tfs.csv").write_text("a,b\nMYC,bHLH\nTP53,p53\n")
    with pytest.raises(AracError, match="which column"):
        load_names(tmp_path / "tfs.csv")
    assert load_names(tmp_path / "tfs.csv", column="a") == ["MYC", "TP53"]


def test_an_empty_list_is_refused(tmp_path):
    (tmp_path / "tfs.txt").write_text("TF\n\n")
    with pytest.raises(AracError, match="no gene names"):
        load_names(tmp_path / "tfs.txt")


@pytest.fixture
def names(tmp_path):
    def names(text, **options):
        (tmp_path / "tfs.txt").write_text(text, "utf-8")
        return load_names(tmp_path / "tfs.txt", **options)

    return names


@pytest.mark.parametrize("separator", ["\n", ", ", "\t", " "])
@pytest.mark.parametrize(
    "genes", [["MYC", "STAT3", "TF", "TP53"], ["IDS", "MYC", "TF"], ["Ids", "Tf", "Myc"], ["7157", "4609"]]
)
def test_a_gene_named_like_a_heading_is_a_gene(names, genes, separator):
    assert names(separator.join(genes)) == genes
    assert names("gene\n" + "\n".join(genes[::-1])) == genes[::-1]


def test_no_name_is_lost_above_a_heading_or_as_a_title(names):
    assert names("MYC\nSTAT3\nsymbol\nTP53\n") == names("MYC STAT3\nTP53\nTP53\n") == ["MYC", "STAT3", "TP53"]


@pytest.mark.parametrize(
    "text", ["MYC\tbHLH", "MYC\tbHLH\nTF\tNONE", "MYC,bHLH\nTF\n", "MYC bHLH\nTF other", "MYC\tMAX\nTF\n"]
)
def test_a_note_beside_a_name_is_no_name(names, text):
    with pytest.raises(AracError, match="column=1"):
        names(text)
    assert names(text, column=1) == ["MYC", "TF"][: 1 + ("TF" in text)]
    assert names(text, column="all") == text.replace(",", " ").split()


def test_numbers_beside_names_are_passed_over(names):
    assert names("MYC\t0.9\nTP53\t0.8\n") == names("MYC (4609)\nTP53 (7157)\n") == ["MYC", "TP53"]


@pytest.mark.filterwarnings("ignore::arac.AracWarning")
@pytest.mark.parametrize(
    ("heading", "yes", "no"),
    [("Is TF?", "Yes", "No"), ("TF", "1", "0"), ("is_tf", "TRUE", ""), ("전사인자 여부", "O", "X")],
)
def test_rows_marked_as_no_regulator_are_left_out(names, heading, yes, no):
    text = f"Ensembl ID,HGNC symbol,{heading}\nE1,MYC,{yes}\nE2,ALB,{no}\nE3,TP53,{yes}\n"
    assert names(text) == names(text, column="HGNC symbol") == ["MYC", "TP53"]
    assert names(text, where="all") == ["MYC", "ALB", "TP53"]


@pytest.mark.filterwarnings("ignore::arac.AracWarning")
@pytest.mark.parametrize(("yes", "no"), [("yes", "no"), ("TF", "target")])
def test_another_column_that_marks_rows_is_asked_about(names, yes, no):
    text = f"gene,kind\nMYC,{yes}\nALB,{no}\n"
    with pytest.raises(AracError, match='where="kind"'):
        names(text)
    assert names(text, where="kind") == ["MYC"]


@pytest.mark.filterwarnings("ignore::arac.AracWarning")
def test_regulators_are_preferred_to_their_targets(names):
    assert names("gene\tTF\nALB\tMYC\nTF\tTP53\n") == ["MYC", "TP53"]


def test_an_expression_table_is_no_list(names):
    text = "gene,a,b,c\nMYC,1,2,3\nALB,4,5,6\n"
    with pytest.raises(AracError, match="expression table"):
        names(text)
    assert names(text, column="gene") == ["MYC", "ALB"]


def test_a_note_may_hold_a_line_break(names):
    assert names('gene,note\nMYC,"first\nsecond, third"\nTP53,none\n') == ["MYC", "TP53"]


def test_a_table_with_marks_and_no_heading_of_names_is_asked_about(names):
    with pytest.raises(AracError, match="which column"):
        names("family,Is TF?\nbHLH,Yes\nnone,No\n")


@pytest.mark.parametrize(
    "text", ["MYC,regulator\nFOS,kinase\n", "Myc,TF\nFos,TF\n", "MYC,bHLH\nFOS,gene\nJUN,bZIP\n"]
)
def test_a_note_that_reads_like_a_heading_makes_no_header(names, text):
    with pytest.raises(AracError, match="which column"):
        names(text)
    assert names(text, column=1, where="all") == [line.partition(",")[0] for line in text.split()]


def test_a_chromosome_or_a_sign_marks_no_rows(names):
    assert names("gene,chr,sign\nSRY,Y,1\nAR,X,-1\n") == ["SRY", "AR"]

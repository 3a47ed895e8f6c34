import pytest

from arac.io import load_names
from arac.messages import AracError


@pytest.mark.filterwarnings("ignore::arac.messages.AracWarning")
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
